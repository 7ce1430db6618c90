// <war-map> shows the server's drawing of the map, marked with control and armies. See docs/developing.md.

import { getText, wait } from "../requests.js";
import { BannerLayer } from "./banners.js";
import { MapCamera } from "./camera.js";
import { mayAnimate, readChart } from "./chart.js";
import { ControlLayer } from "./control.js";
import { FogLayer } from "./fog.js";
import { FortLayer } from "./forts.js";
import { noteCaption } from "./notes.js";
import { PickingLayer } from "./picking.js";
import { SCENES, StoryLayer } from "./story.js";
import { TargetLayer } from "./targets.js";

const MAP_FETCH = { timeout: 15000, firstRetry: 500, slowestRetry: 8000 };

async function fetchMapSvg(url) {
  const text = await getText(url, { timeout: MAP_FETCH.timeout });
  return text ? new DOMParser().parseFromString(text, "text/html").querySelector("svg.map") : null;
}

// A browser keeps a drawing for a day, so after an upgrade it may have one that lacks a stencil.
async function fetchCurrentMapSvg(url) {
  const svg = await fetchMapSvg(url);
  if (!svg || svg.querySelector("[data-stencil=rampart]")) return svg;
  return fetchMapSvg(`${url}${url.includes("?") ? "&" : "?"}stencils=2`);
}

export class WarMap extends HTMLElement {
  static observedAttributes = ["src", "data-state", "data-ready", "zoomable", "pickable", "selected", "choices"];

  /** @type {{ camera: MapCamera, picking: PickingLayer, control: ControlLayer, fog: FogLayer, forts: FortLayer, banners: BannerLayer, story: StoryLayer, targets: TargetLayer, chart: import("./chart.js").Chart } | null} */
  #layers = null;
  #requested = null;
  #turnShown = 0;
  #aboutToPlay = false;
  #closeTo = null;
  #orders = [];
  #targets = [];
  #framed = [];

  connectedCallback() {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.#start(), { once: true });
    } else this.#start();
  }

  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    if (name === "src" && this.#requested !== null) this.#start();
    if (!this.#layers) return;
    // A page that morphs attributes removes this one, since the server never sends it.
    if (name === "data-ready") this.toggleAttribute("data-ready", true);
    else if (name === "data-state") this.#showState(mayAnimate());
    else if (name === "zoomable") this.#layers.camera.fit();
    // A morph takes these away and the page's script puts them back, so wait for both.
    else queueMicrotask(() => this.#showChoices());
  }

  /** Shows a new drawing of the same map, with the view and the keyboard's focus where they were. */
  redraw(svg) {
    const focused = this.querySelector(".province:focus")?.dataset.province;
    this.#draw(svg, this.#layers?.camera.view);
    if (focused) this.querySelector(`[data-province="${focused}"]`)?.focus();
  }

  /** Zooms in on a province, now or once the map has arrived. */
  closeIn(id) {
    this.#closeTo = id;
    const province = this.#layers?.chart.provinces.get(id);
    if (province) this.#layers.camera.closeIn(province);
  }

  /** Draws a player's orders beside the state's `plan`, in the same form, and `sealed` or not. */
  showOrders(orders) {
    this.#orders = orders;
    this.#layers?.story.showPlan(this.#state ?? {}, orders);
  }

  /** Rings the provinces that can be tapped. See targets.js. */
  showTargets(targets) {
    this.#targets = targets;
    this.#layers?.targets.show(targets);
  }

  /** Brings those provinces into view, now or once the map has arrived. */
  frame(ids) {
    this.#framed = ids;
    if (ids.length) this.#layers?.camera.frame(ids.map((id) => this.#layers.chart.provinces.get(id)));
  }

  #start() {
    const src = this.getAttribute("src") ?? "";
    if (src === this.#requested) return;
    const inline = this.#requested === null && this.querySelector("svg.map");
    this.#requested = src;
    if (inline) this.#draw(inline);
    else if (src) this.#load(src);
  }

  async #load(src) {
    for (let delay = MAP_FETCH.firstRetry; ; delay = Math.min(2 * delay, MAP_FETCH.slowestRetry)) {
      const svg = await fetchCurrentMapSvg(src);
      if (src !== this.#requested) return;
      if (svg) return this.#draw(svg);
      if (!this.#layers) this.#showNotArrived();
      await wait(delay);
      if (!this.isConnected) this.#requested = null;
      if (src !== this.#requested) return;
    }
  }

  #showNotArrived() {
    const notice = Object.assign(document.createElement("p"), { className: "map-notice" });
    notice.textContent = "The map has not arrived yet. Trying again\u2026";
    this.replaceChildren(notice);
  }

  #draw(svg, view) {
    // The layers listen on this frame, so their listeners go when another map replaces it.
    const frame = Object.assign(document.createElement("div"), { className: "map-frame" });
    frame.append(svg);
    this.replaceChildren(frame);
    const chart = readChart(svg);
    const camera = new MapCamera(svg, () => this.hasAttribute("zoomable"), view);
    const notes = noteCaption();
    svg.addEventListener("click", ({ target }) => notes.show(chart.provinces.get(target.dataset.province)), true);
    const pick = (province, { clientX: x, clientY: y }) => {
      notes.show(chart.provinces.get(province));
      this.dispatchEvent(new CustomEvent("pick", { bubbles: true, detail: { province, x, y } }));
    };
    const picking = new PickingLayer(chart, { pick, reveal: (province) => camera.reveal(province) });
    const targets = new TargetLayer(chart, pick);
    camera.onMove = () => targets.place();
    frame.append(camera.buttons(), notes.caption);
    const [control, fog, banners] = [new ControlLayer(chart), new FogLayer(chart), new BannerLayer(chart)];
    this.#layers = {
      camera,
      picking,
      control,
      fog,
      banners,
      forts: new FortLayer(chart),
      story: new StoryLayer(chart),
      targets,
      chart,
    };
    this.#showState(false);
    this.#showChoices();
    this.closeIn(this.#closeTo);
    this.frame(this.#framed);
    this.showTargets(this.#targets);
    this.toggleAttribute("data-ready", true);
  }

  get #state() {
    return JSON.parse(this.dataset.state || "null");
  }

  #showState(animate) {
    const turn = this.#state?.story?.turn ?? 0;
    const play = animate && turn === this.#turnShown + 1;
    this.#turnShown = turn;
    if (play) this.#playTurn();
    else if (!(animate && this.#aboutToPlay)) this.#mark(animate, false);
  }

  // A turn's scenes open with a pause, so the page's words need not wait for them to be set.
  async #playTurn() {
    this.dispatchEvent(new Event("turn-played", { bubbles: true }));
    this.#aboutToPlay = true;
    await new Promise(requestAnimationFrame);
    await wait(0);
    this.#aboutToPlay = false;
    this.#mark(true, true);
  }

  #mark(animate, play) {
    const state = this.#state;
    this.#layers.control.show(state && new Map(Object.entries(state.control ?? {})), animate);
    this.#layers.fog.show(new Set(state?.fog), animate);
    this.#layers.forts.show(state?.forts ?? []);
    this.#layers.banners.show(state ?? {}, animate, play ? SCENES.marches : 0);
    this.#layers.story.show(state ?? {}, play);
    this.#layers.story.showPlan(state ?? {}, this.#orders);
  }

  #showChoices() {
    const ids = (name) => new Set(this.getAttribute(name)?.split(/\s+/));
    this.#layers.picking.show({
      pickable: this.hasAttribute("pickable"),
      selected: ids("selected"),
      choices: this.hasAttribute("choices") ? ids("choices") : null,
    });
  }
}

if (!customElements.get("war-map")) customElements.define("war-map", WarMap);

// Picks provinces by tap or keyboard, and shows which are selected or out of reach.

import { outlineOf, svgElement } from "./chart.js";

/** @import { Chart } from "./chart.js" */

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function glowAround(province) {
  return [outlineOf(province, "glow-edge"), outlineOf(province, "glow")];
}

function nearestTowards([dx, dy], from, provinces) {
  const middle = ({ muster: [left, top, width] }) => [left + width / 2, top];
  const [x0, y0] = middle(from);
  const cost = (province) => {
    const [x, y] = middle(province);
    const ahead = (x - x0) * dx + (y - y0) * dy;
    return ahead > 0 ? ahead + 2 * Math.abs((x - x0) * dy - (y - y0) * dx) : Infinity;
  };
  return provinces.reduce((best, next) => (cost(next) < cost(best) ? next : best), from);
}

export class PickingLayer {
  /** @type {Chart} */
  #chart;
  #pickable = [];
  #shown = "";
  #dimmed = svgElement("g");
  #chosen = svgElement("g", { class: "chosen" });
  #focused = svgElement("g", { class: "focused" });

  constructor(chart, { pick, reveal }) {
    this.#chart = chart;
    chart.svg.querySelector(".seals").before(this.#dimmed, this.#chosen, this.#focused);
    // On the parent, because Chromium makes any svg element with a focus listener a tab stop.
    const host = chart.svg.parentElement;
    const on = (type, handle) =>
      host.addEventListener(type, (event) => {
        const province = this.#pickable.find(({ shape }) => shape === event.target);
        if (province) handle(province, event);
      });
    on("click", (province, event) => pick(province.id, event));
    on("keydown", (province, event) => this.#press(province, event, pick));
    on("focusin", (province) => this.#focus(province, reveal));
    host.addEventListener("focusout", () => this.#focused.replaceChildren());
  }

  // `selected` is a Set of province ids; so is `choices`, or null for all.
  show({ pickable, selected, choices }) {
    const shown = JSON.stringify([pickable, [...selected], choices && [...choices]]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const provinces = [...this.#chart.provinces.values()];
    this.#pickable = pickable ? provinces.filter(({ id }) => choices?.has(id) ?? true) : [];
    const open = new Set(this.#pickable);
    const chosen = provinces.filter(({ id }) => selected.has(id));
    const closed = pickable ? provinces.filter((p) => !open.has(p) && !selected.has(p.id)) : [];
    this.#chart.svg.setAttribute("role", open.size ? "group" : "img");
    this.#dimmed.replaceChildren(...closed.map((province) => outlineOf(province, "veil")));
    this.#chosen.replaceChildren(...chosen.flatMap(glowAround));
    const active = this.#pickable.find(({ shape }) => shape === document.activeElement);
    const entry = active ?? chosen.find((province) => open.has(province)) ?? this.#pickable[0];
    for (const province of provinces) {
      if (open.has(province)) this.#makePickable(province, selected.has(province.id), province === entry);
      else this.#makeUnpickable(province);
    }
  }

  // The map is one tab stop, and the arrow keys move within it.
  #makePickable(province, pressed, isEntry) {
    const { shape } = province;
    shape.setAttribute("role", "button");
    shape.setAttribute("tabindex", isEntry ? 0 : -1);
    shape.setAttribute("aria-pressed", pressed);
    const facts = [province.name, province.capitol && "Capitol", province.value !== 1 && `worth ${province.value}`];
    shape.setAttribute("aria-label", facts.filter(Boolean).join(", "));
  }

  #makeUnpickable({ shape }) {
    for (const name of ["role", "tabindex", "aria-pressed", "aria-label"]) {
      shape.removeAttribute(name);
    }
  }

  #focus(province, reveal) {
    for (const { shape } of this.#pickable) shape.tabIndex = shape === province.shape ? 0 : -1;
    if (!province.shape.matches(":focus-visible")) return;
    this.#focused.replaceChildren(...glowAround(province));
    reveal(province);
  }

  #press(province, event, pick) {
    if (event.key === "Enter" || event.key === " ") pick(province.id, event);
    else if (event.key in ARROWS) nearestTowards(ARROWS[event.key], province, this.#pickable).shape.focus();
    else return;
    event.preventDefault();
  }
}

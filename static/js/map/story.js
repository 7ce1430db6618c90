// Draws what a turn did, and what an Overlord plans: arrows, contested provinces and threatened Capitols.

import { outlineOf, svgElement } from "./chart.js";

/** @import { Chart } from "./chart.js" */

/** When each part of a turn is played, in milliseconds after the bell. Captures come first. */
export const SCENES = { marches: 1300, clashes: 2600, scores: 3500, headlines: 4200 };

const HEAD = { length: 22, width: 13 };
const CLEAR_OF_BANNER = 30;
const SIGNS = {
  contested: "M-8-8L8 8M8-8L-8 8M-9 3L-3 9M9 3L3 9",
  threatened: "M0-9V2M0 8.5V8.6",
  planned: "M-5 10V-10L9-4L-5 2",
};

function centreOf(province) {
  const [left, top, width] = province.muster;
  return { x: left + width / 2, y: top + 22 };
}

// It bows to its right, so that two that pass each other stay apart.
function arrow(from, to, className) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: (from.x + to.x) / 2 - dy * 0.2, y: (from.y + to.y) / 2 + dx * 0.2 };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const back = Math.min(CLEAR_OF_BANNER + HEAD.length, Math.hypot(dx, dy) * 0.45);
  const end = { x: to.x - back * Math.cos(angle), y: to.y - back * Math.sin(angle) };
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const group = svgElement("g", { class: className });
  group.append(
    svgElement("path", { d, class: "edge", pathLength: 1 }),
    svgElement("path", {
      d: `M0 ${-HEAD.width}L${HEAD.length} 0L0 ${HEAD.width}Z`,
      class: "head",
      transform: `translate(${end.x} ${end.y}) rotate(${(angle * 180) / Math.PI})`,
    }),
    svgElement("path", { d, class: "shaft", pathLength: 1 }),
  );
  return group;
}

function sign(province, kind) {
  const [left, top, , height] = province.muster;
  const group = svgElement("g", { class: `sign ${kind}`, "data-marked": province.id });
  const badge = svgElement("g", { transform: `translate(${left - 6} ${top + Math.min(22, height / 2)})` });
  badge.append(svgElement("circle", { r: 15 }), svgElement("path", { d: SIGNS[kind] }));
  group.append(badge);
  return group;
}

export class StoryLayer {
  /** @type {Chart} */
  #chart;
  #below = svgElement("g", { class: "story", "aria-hidden": "true" });
  #above = svgElement("g", { class: "story", "aria-hidden": "true" });
  #shown = "";

  constructor(chart) {
    this.#chart = chart;
    chart.svg.querySelector(".seals").before(this.#below);
    chart.svg.querySelector(".names").after(this.#above);
  }

  show({ story, plan }, play) {
    const shown = JSON.stringify([story, plan]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const { provinces, liveries } = this.#chart;
    const between = ({ start, to }, className) =>
      arrow(centreOf(provinces.get(start)), centreOf(provinces.get(to)), className);
    const onMap = ({ start, to }) => provinces.has(start) && provinces.has(to) && start !== to;
    const marches = (story?.marches ?? []).filter(onMap).map((march) => {
      const drawn = between(march, "arrow march");
      drawn.style.color = liveries.get(march.faction)?.flag.querySelector(".field").getAttribute("fill");
      return drawn;
    });
    const kinds = new Map(["contested", "threatened"].flatMap((kind) => (story?.[kind] ?? []).map((id) => [id, kind])));
    const marked = [...kinds].filter(([id]) => provinces.has(id));
    const rims = marked.flatMap(([id, kind]) =>
      ["rim-edge", `rim ${kind}`].map((name) => outlineOf(provinces.get(id), name)),
    );
    const signs = marked.map(([id, kind]) => sign(provinces.get(id), kind));
    const captures = (plan ?? []).filter(
      ({ start, captures }) => captures && provinces.has(start) && !kinds.has(start),
    );
    this.#below.replaceChildren(...rims, ...marches);
    this.#below.classList.toggle("behind-plan", Boolean(plan));
    this.#above.replaceChildren(
      ...signs,
      ...captures.map(({ start }) => sign(provinces.get(start), "planned")),
      ...(plan ?? []).filter(onMap).map((order) => between(order, "arrow planned")),
    );
    if (play) this.#play(marches, [...rims, ...signs]);
  }

  #play(marches, marks) {
    const from = (delay, duration) =>
      /** @type {const} */ ({ delay, duration, fill: "backwards", easing: "ease-in-out" });
    for (const march of marches) {
      const drawing = { strokeDasharray: ["1 2", "1 2"], strokeDashoffset: [1.01, 0] };
      for (const line of march.querySelectorAll(".edge, .shaft")) line.animate(drawing, from(SCENES.marches, 900));
      march.querySelector(".head").animate({ opacity: [0, 1] }, from(SCENES.marches + 800, 200));
    }
    for (const mark of marks) mark.animate({ opacity: [0, 1, 0.3, 1] }, from(SCENES.clashes, 900));
  }
}

// Rings the provinces that can be tapped, each the size of a fingertip however small its province is.

import { centreOf } from "./chart.js";

/** @import { Chart } from "./chart.js" */
/** @typedef {{ province: string, kind: "own" | "chosen" | "near" }} Target */

const SIZE = 46;
const EDGE = { x: 34, top: SIZE / 2 + 2, bottom: SIZE / 2 + 16 };
/** From the top of a muster box to the middle of its first banner, in the map's units. */
const BANNER_MIDDLE = 22;
/** A ring that is further than this from its province says which it is. */
const ASTRAY = 18;
const SEARCH = { pixels: 3, directions: 24 };

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function within({ width, height }, { x, y }) {
  const clamp = (low, value, high) => Math.min(high, Math.max(low, value));
  return { x: clamp(EDGE.x, x, width - EDGE.x), y: clamp(EDGE.top, y, height - EDGE.bottom) };
}

function freeSpotNear(wanted, box, placed) {
  for (let radius = 0; radius < box.width + box.height; radius += SEARCH.pixels) {
    for (let step = 0; step < SEARCH.directions; step++) {
      const angle = (2 * Math.PI * step) / SEARCH.directions;
      const spot = within(box, { x: wanted.x + radius * Math.cos(angle), y: wanted.y + radius * Math.sin(angle) });
      if (placed.every((other) => apart(spot, other) >= SIZE)) return spot;
    }
  }
  return wanted;
}

// The chosen army's ring stays where the army is, and its neighbours have the next best places.
function spread(rings, box) {
  const placed = rings.filter(({ kind }) => kind === "chosen");
  for (const ring of ["near", "own"].flatMap((kind) => rings.filter((each) => each.kind === kind)))
    placed.push(Object.assign(ring, freeSpotNear(within(box, ring), box, placed)));
}

export class TargetLayer {
  /** @type {Chart} */
  #chart;
  #layer = Object.assign(document.createElement("div"), { className: "map-targets", ariaHidden: "true" });
  /** @type {Target[]} */
  #targets = [];
  #rings = [];

  constructor(chart, pick) {
    this.#chart = chart;
    chart.svg.after(this.#layer);
    // The rings take no events themselves, so that a drag or a pinch can begin on one.
    chart.svg.addEventListener("click", (event) => this.#tap(event, pick), { capture: true });
  }

  show(targets) {
    if (JSON.stringify(targets) === JSON.stringify(this.#targets)) return;
    this.#targets = targets;
    this.place();
  }

  /** A neighbour that is out of view waits at the edge. */
  place() {
    if (!this.#targets.length && !this.#rings.length) return;
    const [box, matrix] = [this.#chart.svg.getBoundingClientRect(), this.#chart.svg.getScreenCTM()];
    const rings = this.#targets.map((target) => {
      const { x, y } = centreOf(this.#chart.provinces.get(target.province));
      const point = new DOMPoint(x, y + BANNER_MIDDLE).matrixTransform(matrix);
      const home = { x: point.x - box.left, y: point.y - box.top };
      return { ...target, ...home, home };
    });
    const inView = ({ x, y }) => x >= 0 && y >= 0 && x <= box.width && y <= box.height;
    this.#rings = rings.filter((ring) => ring.kind === "near" || inView(ring));
    spread(this.#rings, box);
    this.#layer.replaceChildren(...this.#rings.map((ring) => this.#draw(ring)));
  }

  #draw(ring) {
    const element = Object.assign(document.createElement("i"), { className: `map-target ${ring.kind}` });
    element.dataset.target = ring.province;
    if (apart(ring, ring.home) > ASTRAY) element.dataset.name = this.#chart.provinces.get(ring.province).name;
    element.style.translate = `${ring.x}px ${ring.y}px`;
    return element;
  }

  #tap(event, pick) {
    if (!event.detail) return;
    const box = this.#chart.svg.getBoundingClientRect();
    const point = { x: event.clientX - box.left, y: event.clientY - box.top };
    const ring = this.#rings.find((each) => apart(each, point) <= SIZE / 2);
    if (!ring) return;
    event.stopPropagation();
    pick(ring.province, event);
  }
}

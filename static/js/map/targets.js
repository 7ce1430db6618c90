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
const ROUNDS = 80;

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function keepWithin({ width, height }, ring) {
  ring.x = Math.min(width - EDGE.x, Math.max(EDGE.x, ring.x));
  ring.y = Math.min(height - EDGE.bottom, Math.max(EDGE.top, ring.y));
}

// The chosen army's stays under the finger that chose it.
function push(one, other, turn) {
  const overlap = SIZE + 1 - apart(one, other);
  if (overlap <= 0) return;
  // The slight twist parts two that are pressed into one corner.
  const angle = Math.atan2(other.y - one.y, other.x - one.x) + (turn % 2 ? 0.3 : -0.2);
  const share = one.kind === "chosen" ? 0 : other.kind === "chosen" ? 1 : 0.5;
  const [dx, dy] = [overlap * Math.cos(angle), overlap * Math.sin(angle)];
  Object.assign(one, { x: one.x - dx * share, y: one.y - dy * share });
  Object.assign(other, { x: other.x + dx * (1 - share), y: other.y + dy * (1 - share) });
}

function spread(rings, box) {
  for (let turn = 0; turn < ROUNDS; turn++) {
    rings.forEach((one, index) => {
      for (const other of rings.slice(index + 1)) push(one, other, turn);
    });
    for (const ring of rings) if (ring.kind !== "chosen") keepWithin(box, ring);
  }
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

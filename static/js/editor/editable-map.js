// Draws the map being edited, and turns the pointer and the keyboard into taps and drags on provinces.

import { svgElement } from "../map/chart.js";
import "../map/war-map.js";

const TAP_TOLERANCE = 8;
const NUDGES = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };

const STROKE_STEP = 8;

/** With points at even steps, however fast the pointer moved. */
function extended(path, point) {
  const [x, y] = point;
  const [a, b] = path.at(-1);
  const length = Math.floor(Math.hypot(x - a, y - b) / STROKE_STEP);
  return [
    ...path,
    ...Array.from({ length }, (_, n) => [a + ((x - a) * (n + 1)) / length, b + ((y - b) * (n + 1)) / length]),
  ];
}

export class EditableMap {
  #map;
  #handlers;
  #press = null;
  #dragLine = svgElement("polyline", { class: "trail", fill: "none" });

  /**
   * `handlers` has tap(id, point), drag(id, ontoId, step, path), nudge(id, step), mayDrag(id),
   * strokes(), which says whether a drag's whole path matters, and near(point), which finds a province that the drawing does not show yet.
   */
  constructor(map, handlers) {
    this.#map = map;
    this.#handlers = handlers;
    const first = { capture: true };
    map.addEventListener("pointerdown", (event) => this.#down(event), first);
    // On the window, since a new drawing may replace the element under the pointer.
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.#release());
    // Taps are read from the pointer, which leaves "pick" to the keyboard.
    map.addEventListener("click", (e) => e.target.closest("svg") && e.stopPropagation(), first);
    // On a touch screen this follows the tap, and would take the focus from the name being typed.
    map.addEventListener("mousedown", (event) => event.preventDefault());
    map.addEventListener("pick", ({ detail }) => handlers.tap(detail.province, null));
    map.addEventListener("keydown", (event) => this.#nudge(event), first);
  }

  draw(source) {
    const svg = new DOMParser().parseFromString(source, "text/html").querySelector("svg.map");
    const [shown, fresh] = [this.#map, svg].map((each) => each.querySelector("image"));
    // A new element would blink while its picture is decoded again.
    if (shown && shown.outerHTML === fresh?.outerHTML) fresh.replaceWith(shown);
    this.#map.redraw(svg);
  }

  #underPointer({ clientX, clientY }) {
    const toMap = this.#map.querySelector("svg.map").getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap);
    const drawn = document.elementFromPoint(clientX, clientY)?.getAttribute("data-province");
    return { id: drawn ?? this.#handlers.near([x, y]), point: [x, y] };
  }

  #down(event) {
    this.#release();
    if (!event.isPrimary || event.button !== 0 || !event.target.closest("svg")) return;
    // Or what is typed next would go to the field that was used last.
    document.querySelector("input:focus")?.blur();
    getSelection().removeAllRanges();
    const { id, point } = this.#underPointer(event);
    const drags = Boolean(this.#handlers.mayDrag(id));
    this.#press = { id, point, path: [point], drags, x: event.clientX, y: event.clientY, moved: false };
    // Keeps the camera from panning.
    if (drags) event.stopPropagation();
  }

  #move(event) {
    const press = this.#press;
    if (!press) return;
    press.moved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > TAP_TOLERANCE;
    if (!press.moved || !press.drags) return;
    const { point } = this.#underPointer(event);
    press.path = this.#handlers.strokes() ? extended(press.path, point) : [press.point, point];
    this.#dragLine.setAttribute("points", press.path.join(" "));
    this.#map.querySelector("svg.map").append(this.#dragLine);
  }

  #up(event) {
    const press = this.#release();
    if (press && !press.moved) this.#handlers.tap(press.id, press.point);
    else if (press?.drags) {
      const { id, point } = this.#underPointer(event);
      this.#handlers.drag(press.id, id, [point[0] - press.point[0], point[1] - press.point[1]], press.path);
    }
  }

  #release() {
    const press = this.#press;
    this.#press = null;
    this.#dragLine.remove();
    return press;
  }

  #nudge(event) {
    const id = event.target.dataset.province;
    if (!id || !event.shiftKey || !(event.key in NUDGES)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#handlers.nudge(id, NUDGES[event.key]);
  }
}

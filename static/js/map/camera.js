// Pans and zooms the map, by moving the svg's viewBox.

const TAP_TOLERANCE = 8;
const ZOOM_STEP = 1.7;
// Near enough to read a phone's map, with a province's neighbours still in view.
const CLOSE_IN = 2.2;
// Screen pixels to a map unit at the closest zoom.
const CLOSEST = 2;
// Around some provinces that are brought into view: the pixels to leave free, and the most to a map unit.
const FRAMING = { margin: 44, scale: 0.8 };

function clampBetween(low, value, high) {
  return Math.min(high, Math.max(low, value));
}

export class MapCamera {
  #svg;
  #enabled;
  #whole;
  #view;
  #pointers = new Map();
  #dragged = false;
  onMove = () => {};

  constructor(svg, enabled, view) {
    this.#svg = svg;
    this.#enabled = enabled;
    const { width, height } = svg.viewBox.baseVal;
    this.#whole = { width, height };
    if (view) this.#centreOn(view);
    else this.fit();
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"]) {
      svg.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    svg.addEventListener("click", (event) => this.#ignoreClickAfterDrag(event), { capture: true });
    new ResizeObserver(() => this.#centreOn(this.#view)).observe(svg.parentElement);
  }

  get view() {
    return this.#view;
  }

  buttons() {
    const bar = document.createElement("div");
    bar.className = "map-zoom";
    for (const { text, label, act } of [
      { text: "+", label: "Zoom in", act: () => this.#zoom(ZOOM_STEP) },
      { text: "\u2212", label: "Zoom out", act: () => this.#zoom(1 / ZOOM_STEP) },
      { text: "Fit", label: "Fit the whole map", act: () => this.fit() },
    ]) {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.textContent = text;
      button.setAttribute("aria-label", label);
      button.addEventListener("click", act);
      bar.append(button);
    }
    return bar;
  }

  fit() {
    this.#centreOn({ x: 0, y: 0, zoom: 1 });
  }

  reveal({ muster: [left, top, width] }) {
    this.#centreOn({ x: left + width / 2, y: top, zoom: this.#view.zoom });
  }

  closeIn(province) {
    this.#view = { ...this.#view, zoom: this.#limit(Math.max(this.#view.zoom, CLOSE_IN)) };
    this.reveal(province);
  }

  frame(provinces) {
    const { box, scale } = this.#screen();
    const span = (values) => [
      (Math.min(...values) + Math.max(...values)) / 2,
      Math.max(...values) - Math.min(...values),
    ];
    const [x, across] = span(provinces.map(({ muster: [left, , width] }) => left + width / 2));
    const [y, down] = span(provinces.map(({ muster: [, top] }) => top));
    const fits = Math.min((box.width - 2 * FRAMING.margin) / across, (box.height - 2 * FRAMING.margin) / down);
    this.#centreOn({ x, y, zoom: this.#limit(Math.min(fits, FRAMING.scale) / scale) });
  }

  // The screen box, and its pixels to a map unit with the whole map in view.
  #screen() {
    const box = this.#svg.getBoundingClientRect();
    const scale = Math.min(box.width / this.#whole.width, box.height / this.#whole.height);
    return { box, scale: scale || 1 };
  }

  #limit(zoom) {
    return clampBetween(1, zoom, Math.max(2, CLOSEST / this.#screen().scale));
  }

  // Centres the view on x, y, or as near as keeps it on the map.
  #centreOn({ x, y, zoom }) {
    const { box, scale } = this.#screen();
    const { width, height } = this.#whole;
    const within = (centre, pixels, length) => {
      const half = Math.min(length, pixels / scale / zoom || length) / 2;
      return clampBetween(half, centre, length - half);
    };
    const close = zoom > 1.001;
    const view = close
      ? { x: within(x, box.width, width), y: within(y, box.height, height), zoom }
      : { x: width / 2, y: height / 2, zoom: 1 };
    const [across, down] = [width / view.zoom, height / view.zoom];
    this.#view = view;
    this.#svg.setAttribute("viewBox", `${view.x - across / 2} ${view.y - down / 2} ${across} ${down}`);
    this.#svg.classList.toggle("zoomed", close);
    this.onMove();
  }

  // Zooms so that what was under the screen point `from` ends under `to`.
  #zoom(factor, from, to = from) {
    const { box, scale } = this.#screen();
    const centre = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    const zoom = this.#limit(this.#view.zoom * factor);
    const moved = (axis) =>
      this.#view[axis] +
      ((from ?? centre)[axis] - centre[axis]) / scale / this.#view.zoom -
      ((to ?? centre)[axis] - centre[axis]) / scale / zoom;
    this.#centreOn({ x: moved("x"), y: moved("y"), zoom });
  }

  #press(event) {
    if (event.isPrimary) this.#pointers.clear();
    this.#dragged = this.#pointers.size > 0;
    if (!this.#enabled() || event.button !== 0) return;
    this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  #drag(event) {
    if (!event.buttons) this.#pointers.delete(event.pointerId);
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!this.#dragged && apart(from, to) < TAP_TOLERANCE) return;
    this.#dragged = true;
    this.#svg.setPointerCapture(event.pointerId);
    const other = [...this.#pointers.values()].find((finger) => finger !== from);
    this.#pointers.set(event.pointerId, to);
    if (!other) return this.#zoom(1, from, to);
    const between = (a) => ({ x: (a.x + other.x) / 2, y: (a.y + other.y) / 2 });
    this.#zoom(apart(to, other) / (apart(from, other) || 1), between(from), between(to));
  }

  #ignoreClickAfterDrag(event) {
    if (this.#dragged && event.detail > 0) event.stopImmediatePropagation();
  }

  #wheel(event) {
    if (!this.#enabled() || (event.deltaY > 0 && this.#view.zoom === 1)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const factor = Math.exp(-pixels / (event.ctrlKey ? 100 : 400));
    this.#zoom(factor, { x: event.clientX, y: event.clientY });
  }
}

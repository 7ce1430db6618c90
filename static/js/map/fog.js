// Shows where armies cannot be seen: a pale mist on the province, and a cloud where banners would stand.

import { outlineOf, stencil, svgElement } from "./chart.js";

/** @import { Chart } from "./chart.js" */

const CLOUD = { width: 62, height: 40, largest: 1.3 };
/** @type {KeyframeAnimationOptions} */
const DRIFT = { duration: 900, easing: "ease-in-out" };

export class FogLayer {
  /** @type {Chart} */
  #chart;
  #layer = svgElement("g", { "aria-hidden": "true" });
  #banks = new Map();

  constructor(chart) {
    this.#chart = chart;
    chart.svg.querySelector(".terrain").parentElement.after(this.#layer);
  }

  /** @param {Set<string>} fog */
  show(fog, animate) {
    for (const id of this.#banks.keys()) if (!fog.has(id)) this.#lift(id, animate);
    for (const id of fog) if (!this.#banks.has(id) && this.#chart.provinces.has(id)) this.#settle(id, animate);
  }

  #settle(id, animate) {
    const province = this.#chart.provinces.get(id);
    const [left, top, width, height] = province.muster;
    const scale = Math.min(CLOUD.largest, width / CLOUD.width, height / CLOUD.height);
    const cloud = stencil(this.#chart, "cloud");
    cloud.setAttribute(
      "transform",
      `translate(${left + width / 2} ${top + (CLOUD.height * scale) / 2}) scale(${scale})`,
    );
    const bank = svgElement("g", { class: "fog", "data-fog": id });
    bank.append(outlineOf(province, "mist"), cloud);
    this.#layer.append(bank);
    this.#banks.set(id, bank);
    if (animate) bank.animate({ opacity: [0, 1] }, DRIFT);
  }

  #lift(id, animate) {
    const bank = this.#banks.get(id);
    this.#banks.delete(id);
    delete bank.dataset.fog;
    if (animate) bank.animate({ opacity: [1, 0] }, { ...DRIFT, fill: "forwards" }).onfinish = () => bank.remove();
    else bank.remove();
  }
}

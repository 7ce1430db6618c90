// Shows each fort as battlements inside its province's border.

import { stencil, svgElement } from "./chart.js";

/** @import { Chart } from "./chart.js" */

export class FortLayer {
  /** @type {Chart} */
  #chart;
  #layer = svgElement("g", { "aria-hidden": "true" });
  #shown = "";

  constructor(chart) {
    this.#chart = chart;
    chart.svg.querySelector(".coast").after(this.#layer);
  }

  /** @param {string[]} forts */
  show(forts) {
    if (forts.join() === this.#shown) return;
    this.#shown = forts.join();
    const provinces = forts.map((id) => this.#chart.provinces.get(id)).filter(Boolean);
    this.#layer.replaceChildren(...provinces.map((province) => this.#rampart(province)));
  }

  #rampart({ id, shape }) {
    const [rampart, clip] = [stencil(this.#chart, "rampart"), `${this.#chart.svg.dataset.prefix}-fort-${id}`];
    for (const path of rampart.querySelectorAll("path")) path.setAttribute("d", shape.getAttribute("d"));
    rampart.firstChild.id = clip;
    rampart.lastChild.setAttribute("clip-path", `url(#${clip})`);
    rampart.dataset.fort = id;
    return rampart;
  }
}

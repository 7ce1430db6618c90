// Draws and moves the armies' banners. They stand in their province's muster box, which no name enters.

import { svgElement } from "./chart.js";

/** @import { Chart } from "./chart.js" */

const BANNER = { width: 62, height: 40, largest: 1.15 };
const MARCH = { duration: 1000, easing: "ease-in-out" };

// The grid that lets `count` banners be largest in the box, as a transform for each.
function arrangeBanners(box, count) {
  const [left, top, width, height] = box;
  let best = { scale: 0 };
  for (let columns = count; columns > 0; columns--) {
    const rows = Math.ceil(count / columns);
    const fits = Math.min(width / columns / BANNER.width, height / rows / BANNER.height);
    const scale = Math.min(BANNER.largest, fits);
    if (scale > best.scale) best = { scale, columns: Math.ceil(count / rows) };
  }
  const { scale, columns } = best;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = left + width / 2 + ((index % columns) - (inRow - 1) / 2) * BANNER.width * scale;
    const y = top + (row + 0.5) * BANNER.height * scale;
    return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale.toFixed(3)})`;
  });
}

function armiesByProvince(armies) {
  const groups = new Map();
  const inOrder = (a, b) => a.faction.localeCompare(b.faction) || a.number - b.number;
  for (const army of [...armies].sort(inOrder)) {
    if (!groups.has(army.province)) groups.set(army.province, []);
    groups.get(army.province).push(army);
  }
  return groups;
}

export class BannerLayer {
  /** @type {Chart} */
  #chart;
  #layer = svgElement("g", { class: "banners", "aria-hidden": "true" });
  #banners = new Map();

  constructor(chart) {
    this.#chart = chart;
    chart.svg.append(this.#layer);
  }

  /** Those that march wait for `delay` milliseconds. */
  show(armies, animate, delay = 0) {
    const { provinces, liveries } = this.#chart;
    const standing = armies.filter((a) => provinces.has(a.province) && liveries.has(a.faction));
    const ids = new Set(standing.map((army) => army.id));
    // Read before anything is written, so that a march cut short goes on from where it was.
    const starts = new Map();
    for (const [id, banner] of this.#banners) {
      if (!ids.has(id)) this.#remove(id, animate);
      else if (animate) starts.set(id, getComputedStyle(banner).transform);
    }
    for (const [province, group] of armiesByProvince(standing)) {
      arrangeBanners(provinces.get(province).muster, group.length).forEach((transform, index) => {
        const army = group[index];
        if (!this.#banners.has(army.id)) this.#add(army, animate, delay);
        this.#move(army, transform, starts.get(army.id), delay);
      });
    }
  }

  #add(army, animate, delay) {
    const flag = document.importNode(this.#chart.liveries.get(army.faction).flag, true);
    const number = flag.querySelector("text");
    number.textContent = army.number;
    if (army.number > 9) {
      number.setAttribute("textLength", "24");
      number.setAttribute("lengthAdjust", "spacingAndGlyphs");
    }
    const banner = svgElement("g", { class: "banner", "data-army": army.id });
    banner.append(flag);
    this.#layer.append(banner);
    this.#banners.set(army.id, banner);
    if (animate)
      flag.animate({ opacity: [0, 1], transform: ["scale(2.2)", "none"] }, { ...MARCH, delay, fill: "backwards" });
  }

  #move(army, transform, start, delay) {
    const banner = this.#banners.get(army.id);
    banner.dataset.province = army.province;
    if (banner.dataset.transform === transform) return;
    banner.dataset.transform = transform;
    for (const running of banner.getAnimations()) running.cancel();
    banner.style.transform = transform;
    if (start) banner.animate({ transform: [start, transform] }, { ...MARCH, delay, fill: "backwards" });
  }

  #remove(id, animate) {
    const banner = this.#banners.get(id);
    this.#banners.delete(id);
    delete banner.dataset.army;
    delete banner.dataset.province;
    if (!animate) return banner.remove();
    const fall = { opacity: [1, 0], transform: ["none", "translateY(14px) rotate(50deg)"] };
    banner.firstChild.animate(fall, { ...MARCH, fill: "forwards" }).onfinish = () => banner.remove();
  }
}

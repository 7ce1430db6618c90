// Lists what stands in the muster boxes: garrisons, banners, and signs of moves of which one end was seen.

import { stencil } from "./chart.js";

/** @import { Chart } from "./chart.js" */

/**
 * @typedef {object} Piece
 * @property {string} key The same for as long as it is the same piece, drawn the same.
 * @property {"garrison" | "banner" | "half-seen"} kind
 * @property {string} province
 * @property {Record<string, string>} data For its element's dataset.
 * @property {() => SVGElement} draw
 * @property {string} [title]
 */

function numbered(shape, number, widest) {
  const text = shape.querySelector("text");
  text.textContent = number;
  if (number > 9) {
    text.setAttribute("textLength", widest);
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  return shape;
}

/** @returns {Piece} */
function garrison(chart, { id, name, province, points }) {
  return {
    key: JSON.stringify(["garrison", id, name, points]),
    kind: "garrison",
    province,
    data: { garrison: id },
    title: `${name}, worth ${points} ${points === 1 ? "point" : "points"}`,
    draw: () => numbered(stencil(chart, "garrison"), points, 26),
  };
}

/** @returns {Piece} */
function banner(chart, { id, faction, number, province }) {
  const draw = () => numbered(document.importNode(chart.liveries.get(faction).flag, true), number || "★", 24);
  return { key: `army ${id}`, kind: "banner", province, data: { army: id }, draw };
}

/** @returns {Piece} */
function halfSeen(chart, move, { faction, start, to }) {
  const [sign, province] = to ? [`${move}-arrives`, to] : [`${move}-leaves`, start];
  const draw = () => {
    const shape = stencil(chart, sign);
    shape.style.color = chart.liveries.get(faction).colour;
    return shape;
  };
  return { key: `${sign} ${faction} ${province}`, kind: "half-seen", province, data: { sign, faction }, draw };
}

/**
 * In the order in which they stand.
 * @param {Chart} chart
 * @returns {Piece[]}
 */
export function piecesOf(chart, { garrisons, armies, story }) {
  const known = (list) => (list ?? []).filter(({ faction }) => chart.liveries.has(faction));
  const inOrder = (a, b) => a.faction.localeCompare(b.faction) || a.number - b.number;
  const signs = (move, ways) =>
    known(ways)
      .filter(({ start, to }) => !start || !to)
      .map((way) => halfSeen(chart, move, way));
  const pieces = [
    ...(garrisons ?? []).map((each) => garrison(chart, each)),
    ...known(armies)
      .sort(inOrder)
      .map((army) => banner(chart, army)),
    ...signs("march", story?.marches),
    ...signs("retreat", story?.retreats),
  ].filter(({ province }) => chart.provinces.has(province));
  return [...new Map(pieces.map((piece) => [piece.key, piece])).values()];
}

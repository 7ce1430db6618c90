// Changes the clicks on a traced picture. The server works out the outlines and borders from them.

/** @import { Draft } from "./edits.js" */

/**
 * @typedef {object} Clicks
 * @property {Record<string, number[][]>} provinces Each one's own click, and then any that mend it.
 * @property {number[][]} outside
 * @property {string[][]} linked
 * @property {string[][]} parted
 * @property {boolean} only_linked
 */

// A click takes the place of any earlier mend that lies so near.
const REACH = 14;
const MOST = 2000;

/**
 * Gives these points to a province, or with null, to the sea.
 * @param {Draft} draft
 */
export function claim({ tracing }, id, points) {
  /** @type {(point: number[]) => boolean} */
  const isApart = ([x, y]) => points.every(([a, b]) => Math.hypot(a - x, b - y) > REACH);
  for (const [each, [first, ...mends]] of Object.entries(tracing.provinces)) {
    tracing.provinces[each] = [first, ...mends.filter(isApart)];
  }
  tracing.outside = tracing.outside.filter(isApart);
  if (id) tracing.provinces[id] ??= [];
  const own = id ? tracing.provinces[id] : tracing.outside;
  own.push(...points.slice(0, MOST - own.length).map((point) => point.map(Math.round)));
}

/**
 * The province whose own click lies there, if any.
 * @param {Draft} draft
 * @param {number[]} point
 */
export function clickedNear({ tracing }, [x, y]) {
  const isNear = (id) => Math.hypot(tracing.provinces[id][0][0] - x, tracing.provinces[id][0][1] - y) < REACH;
  return Object.keys(tracing.provinces).find(isNear);
}

/** @param {Draft} draft */
export function decide({ tracing }, pair, isABorder) {
  const isOther = (each) => !pair.every((id) => each.includes(id));
  tracing.linked = tracing.linked.filter(isOther);
  tracing.parted = tracing.parted.filter(isOther);
  (isABorder ? tracing.linked : tracing.parted).push(pair);
}

/** @param {Draft} draft */
export function forget({ tracing }, id) {
  delete tracing.provinces[id];
  for (const pairs of ["linked", "parted"]) tracing[pairs] = tracing[pairs].filter((pair) => !pair.includes(id));
}

/**
 * Each marker or shape becomes a click, and every border stays.
 * @param {Draft} draft
 */
export function begin(draft) {
  const { points, places } = draft.drawing;
  const clickOf = ({ id }) => [id, [points[id] ?? middleOf(places[id])]];
  const provinces = Object.fromEntries(draft.provinces.map(clickOf));
  draft.tracing = { provinces, outside: [], linked: [...draft.borders], parted: [], only_linked: false };
}

/**
 * Each province becomes a marker where it was first clicked.
 * @param {Draft} draft
 */
export function end(draft) {
  const firsts = Object.entries(draft.tracing.provinces).map(([id, [first]]) => [id, first]);
  Object.assign(draft.drawing, { places: {}, points: Object.fromEntries(firsts) });
  Object.assign(draft, { tracing: null, doubtful: [] });
}

/** @type {(place: { muster: number[] }) => number[]} */
export const middleOf = ({ muster: [left, top, width] }) => [left + width / 2, top];

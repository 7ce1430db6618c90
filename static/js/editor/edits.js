// Makes every change that can be made to a draft. Each function alters the draft that it is given.

import * as tracing from "./tracing.js";

/**
 * @typedef {{ id: string, name: string, home: string | null, capitol: boolean, value?: number, note?: string, bonus?: number }} Province
 * @typedef {{ id: string, name: string, colour: string, emblem: string, pattern: string }} Faction
 * @typedef {{ outline: number[][], exclaves?: number[][][], seal: number[], muster: number[] }} Place
 */

/**
 * @typedef {object} Drawing
 * @property {number} width
 * @property {number} height
 * @property {Record<string, number[]>} points Where each province that is a marker stands.
 * @property {Record<string, Place>} places The shape of each province that has one.
 * @property {[string, number, number, number][]} scenery
 * @property {string | null} picture
 * @property {boolean} [lettering]
 */

/**
 * A map that may be unfinished. See docs/maps.md.
 * @typedef {object} Draft
 * @property {string} name
 * @property {Province[]} provinces
 * @property {string[][]} borders
 * @property {Faction[]} factions
 * @property {Drawing} drawing
 * @property {Record<string, string[]>} leave_out
 * @property {import("./tracing.js").Clicks | null} [tracing]
 * @property {string[][]} [doubtful]
 * @property {string[]} [notes]
 */

// How near to the map's edge a marker may stand.
const MARGIN = 40;

/** @param {Draft} draft */
export const provinceOf = (draft, id) => draft.provinces.find((province) => province.id === id);
/** @param {Draft} draft */
export const isMarker = (draft, id) => Object.hasOwn(draft.drawing.points, id);
/** @param {Draft} draft */
export const homelandOf = (draft, home) => draft.provinces.filter((p) => p.home === home);

/** @param {Draft} draft */
export function neighboursOf(draft, id) {
  const borders = draft.borders.filter((border) => border.includes(id));
  return [...new Set(borders.flat())].filter((other) => other !== id);
}

/**
 * Whether the two are drawn side by side, so that their border is a fact of the drawing.
 * @param {Draft} draft
 */
export function touch({ drawing: { places } }, one, other) {
  if (!Object.hasOwn(places, one) || !Object.hasOwn(places, other)) return false;
  const cornersOf = ({ outline, exclaves = [] }) => [outline, ...exclaves].flat().map(String);
  const corners = new Set(cornersOf(places[one]));
  return cornersOf(places[other]).filter((corner) => corners.has(corner)).length > 1;
}

// Advice on whom to leave out was about the map as it stood.
/** @param {Draft} draft */
function clearLeaveOut(draft) {
  draft.leave_out = {};
}

/** @param {Draft} draft */
export function addProvince(draft, point) {
  const isTaken = (n) => draft.provinces.some((p) => p.id === `p${n}` || p.name === `Province ${n}`);
  let number = draft.provinces.length + 1;
  while (isTaken(number)) number++;
  const id = `p${number}`;
  draft.provinces.push({ id, name: `Province ${number}`, home: null, capitol: false });
  moveProvince(draft, id, point);
  if (draft.tracing) tracing.claim(draft, id, [point]);
  clearLeaveOut(draft);
  return id;
}

/** @param {Draft} draft */
export function moveProvince({ drawing }, id, point) {
  const [x, y] = point;
  const within = (value, length) => Math.round(Math.max(MARGIN, Math.min(length - MARGIN, value)));
  drawing.points[id] = [within(x, drawing.width), within(y, drawing.height)];
}

/** @param {Draft} draft */
export function removeProvince(draft, id) {
  setHome(draft, id, null);
  draft.provinces = draft.provinces.filter((province) => province.id !== id);
  draft.borders = draft.borders.filter((border) => !border.includes(id));
  const { drawing } = draft;
  const outline = drawing.places[id]?.outline ?? [];
  drawing.scenery = drawing.scenery.filter(([, x, y]) => !encloses(outline, [x, y]));
  delete drawing.points[id];
  delete drawing.places[id];
  if (draft.tracing) tracing.forget(draft, id);
  clearLeaveOut(draft);
}

/** @type {(outline: number[][], point: number[]) => boolean} */
export function encloses(outline, [x, y]) {
  /** @type {(one: number[], other: number[]) => boolean} */
  const crosses = ([x1, y1], [x2, y2]) => y1 > y !== y2 > y && x1 + ((x2 - x1) * (y - y1)) / (y2 - y1) < x;
  return outline.filter((corner, at) => crosses(corner, outline.at(at - 1))).length % 2 === 1;
}

/** @param {Draft} draft */
export function toggleBorder(draft, one, other) {
  setBorder(draft, [one, other], !neighboursOf(draft, one).includes(other));
}

/** @param {Draft} draft */
export function setBorder(draft, pair, isABorder) {
  const rest = draft.borders.filter((border) => !pair.every((id) => border.includes(id)));
  draft.borders = isABorder ? [...rest, pair] : rest;
  if (draft.tracing) tracing.decide(draft, pair, isABorder);
  clearLeaveOut(draft);
}

/**
 * The grid takes the place of every province, and the picture stays.
 * @param {Draft} draft
 */
export function layGrid(draft, { provinces, borders, drawing }) {
  Object.assign(draft, { provinces, borders, factions: [], tracing: null, doubtful: [], notes: [] });
  draft.drawing = { ...drawing, picture: draft.drawing.picture };
  clearLeaveOut(draft);
}

/**
 * Names and notes that were typed during the search stay.
 * @param {Draft} draft
 */
export function setHomelands(draft, { provinces, factions }) {
  draft.factions = factions;
  for (const province of draft.provinces) {
    const { home = null, capitol = false } = provinces.find(({ id }) => id === province.id) ?? {};
    Object.assign(province, { home, capitol });
  }
  clearLeaveOut(draft);
}

/**
 * The first province of a homeland is its Capitol, until another is chosen.
 * @param {Draft} draft
 */
export function setHome(draft, id, home) {
  const province = provinceOf(draft, id);
  if (province.home === home) return;
  province.capitol = home !== null && homelandOf(draft, home).length === 0;
  province.home = home;
  clearLeaveOut(draft);
}

/** @param {Draft} draft */
export function setCapitol(draft, id, isCapitol = true) {
  for (const province of homelandOf(draft, provinceOf(draft, id).home)) {
    province.capitol = isCapitol && province.id === id;
  }
  clearLeaveOut(draft);
}

/** A note or a bonus. An empty one is left out, as the server leaves it out. */
export function setExtra(draft, id, name, value) {
  if (value) provinceOf(draft, id)[name] = value;
  else delete provinceOf(draft, id)[name];
}

/**
 * A value of 1 is left out, as the server leaves it out.
 * @param {Draft} draft
 */
export function setValue(draft, id, value) {
  const province = provinceOf(draft, id);
  if ((province.value ?? 1) === value) return;
  if (value === 1) delete province.value;
  else province.value = value;
  clearLeaveOut(draft);
}

/**
 * The first of `presets` that has nothing in common with a faction on the map, or else least.
 * @param {Draft} draft
 */
export function addFaction(draft, presets) {
  const marks = ["id", "name", "colour", "emblem", "pattern"];
  const clashes = (each) => marks.filter((m) => draft.factions.some((f) => f[m] === each[m])).length;
  const free = presets.filter(({ id }) => !draft.factions.some((faction) => faction.id === id));
  draft.factions.push([...free].sort((a, b) => clashes(a) - clashes(b))[0]);
  clearLeaveOut(draft);
}

/**
 * Its id follows its name, since armies and seats are called after the id.
 * @param {Draft} draft
 */
export function renameFaction(draft, index, name) {
  const faction = draft.factions[index];
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const id = words?.join("-").slice(0, 40);
  faction.name = name;
  if (!id || draft.factions.some((other) => other.id === id)) return;
  for (const province of homelandOf(draft, faction.id)) province.home = id;
  for (const absent of Object.values(draft.leave_out)) {
    if (absent.includes(faction.id)) absent[absent.indexOf(faction.id)] = id;
  }
  faction.id = id;
}

/** @param {Draft} draft */
export function removeFaction(draft, index) {
  const [{ id }] = draft.factions.splice(index, 1);
  for (const province of homelandOf(draft, id)) setHome(draft, province.id, null);
  clearLeaveOut(draft);
}

/**
 * Markers keep their place on the map, whatever the new picture's shape.
 * @param {Draft} draft
 */
export function setPicture(draft, { picture, width, height }) {
  const { drawing } = draft;
  const [across, down] = [width / drawing.width, height / drawing.height];
  Object.assign(drawing, { picture, width, height });
  for (const [id, [x, y]] of Object.entries(drawing.points)) {
    moveProvince(draft, id, [x * across, y * down]);
  }
  if (!draft.provinces.length) tracing.begin(draft);
}

/**
 * The spot furthest from every province, for one that is added without a pointer.
 * @param {Draft} draft
 */
export function emptiestSpot({ drawing: { width, height, points, places } }) {
  const taken = [...Object.values(points), ...Object.values(places).map(({ seal }) => seal)];
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9, 0.4, 0.6, 0.2, 0.8];
  const spots = shares.flatMap((y) => shares.map((x) => [x * width, y * height]));
  /** @type {(spot: number[]) => number} */
  const room = ([x, y]) => Math.min(width, ...taken.map(([a, b]) => Math.hypot(a - x, b - y)));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

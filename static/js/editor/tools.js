// What a tap or a drag on the map does with each tool. `bench` is the editor's state.

import { toast } from "../feedback.js";
import * as edits from "./edits.js";

const refuse = (message) => toast(message, { refused: true });

export function place(bench, point) {
  const { provinces: limit } = bench.limits;
  if (bench.draft.provinces.length >= limit) return refuse(`A map has ${limit} provinces at most.`);
  bench.select(bench.edit((draft) => edits.addProvince(draft, point)), { naming: true });
}

export function shift(bench, id, [dx, dy], run) {
  if (!edits.isMarker(bench.draft, id)) return;
  const [x, y] = bench.draft.drawing.points[id];
  bench.edit((draft) => edits.moveProvince(draft, id, [x + dx, y + dy]), run);
}

function link(bench, one, other) {
  bench.select(null);
  if (!other || one === other) return;
  if (edits.touch(bench.draft, one, other)) refuse("Those two touch, so their border stays.");
  else bench.edit((draft) => edits.toggleBorder(draft, one, other));
}

const hasLand = ({ draft }) => Object.keys(draft.drawing.places).length > 0;

export const TOOLS = {
  provinces: {
    hint: (bench) =>
      hasLand(bench)
        ? "Click a province to rename it, or to give it to another homeland."
        : "Click the map to place a province, and type its name. Drag one to move it.",
    tap(bench, id, point) {
      if (id || hasLand(bench)) bench.select(id);
      else place(bench, point);
    },
    mayDrag: (bench, id) => edits.isMarker(bench.draft, id),
    drag: (bench, id, onto, step) => shift(bench, id, step),
  },
  borders: {
    hint: ({ province }) =>
      province
        ? `Now click a neighbour of ${province.name}.`
        : "Click two provinces to link them. Do the same again to part them.",
    tap: (bench, id) => (bench.province ? link(bench, bench.province.id, id) : bench.select(id)),
    mayDrag: () => true,
    drag: link,
  },
  homelands: {
    hint: ({ faction }) =>
      faction
        ? `Click provinces to add them to the homeland of ${faction.name}, or to take them out.`
        : "Add a faction, then click the provinces of its homeland.",
    tap(bench, id) {
      if (!id) return;
      if (!bench.faction) return refuse("Add a faction first.");
      const leaves = edits.provinceOf(bench.draft, id).home === bench.faction.id;
      bench.edit((draft) => edits.setHome(draft, id, leaves ? null : bench.faction.id));
    },
  },
  capitols: {
    hint: () => "Click a province to make it the Capitol of its homeland.",
    tap(bench, id) {
      const province = edits.provinceOf(bench.draft, id);
      if (province?.home) bench.edit((draft) => edits.setCapitol(draft, id));
      else if (province) refuse(`${province.name} is in no homeland.`);
    },
  },
};

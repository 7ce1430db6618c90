// Carries out a tap or a drag on the map, for each tool. `editor` is the editor's state.

import { toast } from "../feedback.js";
import * as edits from "./edits.js";
import { claim, clickedNear } from "./tracing.js";

const refuse = (message) => toast(message, { refused: true });

const isMovable = ({ draft }, id) => !draft.tracing && edits.isMarker(draft, id);

export function placeProvince(editor, point) {
  const { provinces: limit } = editor.limits;
  if (editor.draft.provinces.length >= limit) return refuse(`A map has ${limit} provinces at most.`);
  editor.select(
    editor.edit((draft) => edits.addProvince(draft, point)),
    { naming: true },
  );
}

export function moveBy(editor, id, [dx, dy], undoGroup) {
  if (!isMovable(editor, id)) return;
  const [x, y] = editor.draft.drawing.points[id];
  editor.edit((draft) => edits.moveProvince(draft, id, [x + dx, y + dy]), undoGroup);
}

function toggleBorder(editor, one, other) {
  editor.select(null);
  if (!other || one === other) return;
  if (!editor.draft.tracing && edits.touch(editor.draft, one, other)) refuse("Those two touch, so their border stays.");
  else editor.edit((draft) => edits.toggleBorder(draft, one, other));
}

/** Outlines that no click can change. */
const hasOutlines = ({ draft }) => !draft.tracing && Object.keys(draft.drawing.places).length > 0;

function paintOut(editor, points) {
  editor.edit((draft) => {
    if (draft.tracing) return claim(draft, null, points);
    for (const [id, { outline }] of Object.entries(draft.drawing.places)) {
      if (points.some((point) => edits.encloses(outline, point))) edits.removeProvince(draft, id);
    }
  });
}

function mend(editor, id, points) {
  editor.select(id);
  editor.edit((draft) => claim(draft, id, points));
}

export const TOOLS = {
  provinces: {
    hint(editor) {
      if (editor.draft.tracing)
        return "Click once in each territory, and type its name. Click its red dot to change it later.";
      if (hasOutlines(editor)) return "Click a province to rename it, or to give it to another homeland.";
      return "Click the map to place a province, and type its name. Drag one to move it.";
    },
    tap(editor, drawn, point) {
      // An outline may cover a territory that has had no click yet, which must get its own.
      const id = editor.draft.tracing && point ? clickedNear(editor.draft, point) : drawn;
      // Picked by the keyboard, with no point, a province keeps the focus for the arrow keys.
      if (id || hasOutlines(editor)) editor.select(id, { naming: Boolean(id && point) });
      else placeProvince(editor, point);
    },
    mayDrag: isMovable,
    drag: (editor, id, _onto, step) => moveBy(editor, id, step),
  },
  mend: {
    hint: ({ province }) =>
      province
        ? `Click what should be part of ${province.name}. Press Escape to mend another.`
        : "Draw a stroke from inside a province over what should be part of it. Or click it, and then the place.",
    tap: (editor, id, point) =>
      editor.province && point ? mend(editor, editor.province.id, [point]) : editor.select(id),
    mayDrag: () => true,
    stroke: mend,
  },
  sea: {
    hint: ({ draft }) =>
      draft.tracing
        ? "Click or stroke what is no province: sea, margin or legend."
        : "Click or stroke provinces to paint them out.",
    tap: (editor, id, point) => (point ? paintOut(editor, [point]) : editor.edit((d) => edits.removeProvince(d, id))),
    mayDrag: () => true,
    stroke: (editor, _id, points) => paintOut(editor, points),
  },
  borders: {
    hint: ({ province }) =>
      province
        ? `Now click a neighbour of ${province.name}.`
        : "Click two provinces to link them. Do the same again to part them.",
    tap: (editor, id) => (editor.province ? toggleBorder(editor, editor.province.id, id) : editor.select(id)),
    mayDrag: () => true,
    drag: toggleBorder,
  },
  homelands: {
    hint: ({ faction }) =>
      faction
        ? `Click provinces to add them to the homeland of ${faction.name}, or to take them out.`
        : "Add a faction, then click the provinces of its homeland.",
    tap(editor, id) {
      if (!id) return;
      if (!editor.faction) return refuse("Add a faction first.");
      const leaves = edits.provinceOf(editor.draft, id).home === editor.faction.id;
      editor.edit((draft) => edits.setHome(draft, id, leaves ? null : editor.faction.id));
    },
  },
  capitols: {
    hint: () => "Click a province to make it the Capitol of its homeland.",
    tap(editor, id) {
      const province = edits.provinceOf(editor.draft, id);
      if (province?.home) editor.edit((draft) => edits.setCapitol(draft, id));
      else if (province) refuse(`${province.name} is in no homeland.`);
    },
  },
};

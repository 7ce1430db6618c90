// Carries out a tap or a drag on the map, for each tool. `editor` is the editor's state.

import { toast } from "../feedback.js";
import * as edits from "./edits.js";

const refuse = (message) => toast(message, { refused: true });

export function placeProvince(editor, point) {
  const { provinces: limit } = editor.limits;
  if (editor.draft.provinces.length >= limit) return refuse(`A map has ${limit} provinces at most.`);
  editor.select(
    editor.edit((draft) => edits.addProvince(draft, point)),
    { naming: true },
  );
}

export function moveBy(editor, id, [dx, dy], undoGroup) {
  if (!edits.isMarker(editor.draft, id)) return;
  const [x, y] = editor.draft.drawing.points[id];
  editor.edit((draft) => edits.moveProvince(draft, id, [x + dx, y + dy]), undoGroup);
}

function toggleBorder(editor, one, other) {
  editor.select(null);
  if (!other || one === other) return;
  if (edits.touch(editor.draft, one, other)) refuse("Those two touch, so their border stays.");
  else editor.edit((draft) => edits.toggleBorder(draft, one, other));
}

const hasOutlines = ({ draft }) => Object.keys(draft.drawing.places).length > 0;

export const TOOLS = {
  provinces: {
    hint: (editor) =>
      hasOutlines(editor)
        ? "Click a province to rename it, or to give it to another homeland."
        : "Click the map to place a province, and type its name. Drag one to move it.",
    tap(editor, id, point) {
      // Picked by the keyboard, with no point, a province keeps the focus for the arrow keys.
      if (id || hasOutlines(editor)) editor.select(id, { naming: Boolean(id && point) });
      else placeProvince(editor, point);
    },
    mayDrag: (editor, id) => edits.isMarker(editor.draft, id),
    drag: (editor, id, _onto, step) => moveBy(editor, id, step),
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

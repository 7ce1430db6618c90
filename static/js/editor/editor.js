// Runs the map editor. The draft lives here; the server stores, draws and checks each version of it.

import { toast } from "../feedback.js";
import "../map-library/uploads.js";
import { Autosave } from "./autosave.js";
import { showChecks } from "./checks-panel.js";
import { showDoubts } from "./doubts.js";
import { EditableMap } from "./editable-map.js";
import * as edits from "./edits.js";
import { showFactions, wireFactionPanel } from "./faction-panel.js";
import { byId, onName, showValue } from "./fields.js";
import { History } from "./history.js";
import { isPlacing, showPlacing, wirePlacingPanel } from "./placing-panel.js";
import { askForName, showProvince, wireProvincePanel } from "./province-panel.js";
import { showSheet, wireSheetPanel } from "./sheet-panel.js";
import { moveBy, TOOLS } from "./tools.js";

const NEAR_DISTANCE = 30;

const start = JSON.parse(byId("editor-start").textContent);
const map = document.querySelector("war-map");
const needsOnlyHomelands = start.draft.notes || (start.draft.borders.length > 0 && !start.draft.factions.length);
const chosen = { tool: needsOnlyHomelands ? "homelands" : "provinces", province: null, faction: 0 };
let review;

const autosave = new Autosave(`${start.address}save`, start.review.revision, {
  reviewed: showReview,
  status(text, isTrouble) {
    Object.assign(byId("saved"), { textContent: text, className: isTrouble ? "bad" : "muted" });
  },
});

const history = new History(start.draft, () => {
  autosave.save(history.draft);
  show();
});

const editor = {
  limits: start.limits,
  address: start.address,
  whenSaved: () => autosave.whenSaved(),
  get draft() {
    return history.draft;
  },
  get province() {
    return edits.provinceOf(history.draft, chosen.province);
  },
  get faction() {
    return history.draft.factions[chosen.faction] ?? history.draft.factions.at(-1);
  },
  edit: (change, undoGroup) => history.edit(change, undoGroup),
  select(province, { naming = false } = {}) {
    byId("province-name").blur();
    choose({ province });
    if (naming) askForName(editor);
  },
  pickFaction: (faction) => choose({ faction }),
  pickTool: (tool) => choose({ tool, province: null }),
};

// The drawing is a moment behind the draft, so it may show a province that has been removed.
const existing = (id) => edits.provinceOf(editor.draft, id)?.id;
const editableMap = new EditableMap(map, {
  tap: (id, point) => (existing(id) || point) && TOOLS[chosen.tool].tap(editor, existing(id), point),
  mayDrag: (id) => (existing(id) || chosen.tool === "sea") && TOOLS[chosen.tool].mayDrag?.(editor, id),
  strokes: () => Boolean(TOOLS[chosen.tool].stroke),
  drag(id, onto, step, path) {
    const { stroke, drag } = TOOLS[chosen.tool];
    return stroke ? stroke(editor, id, path) : drag(editor, id, existing(onto), step);
  },
  nudge: (id, step) => moveBy(editor, id, step, `nudge ${id}`),
  near([x, y]) {
    const points = Object.entries(editor.draft.drawing.points);
    return points.find(([, [a, b]]) => Math.hypot(a - x, b - y) < NEAR_DISTANCE)?.[0];
  },
});

function choose(choices) {
  Object.assign(chosen, choices);
  show();
}

function show() {
  const { draft, province } = editor;
  showValue(byId("map-name"), draft.name);
  document.querySelector("button#undo").disabled = !history.canUndo;
  document.querySelector("button#redo").disabled = !history.canRedo;
  const hasShapes = Object.keys(draft.drawing.places).length > 0;
  byId("picture-upload").hidden = hasShapes;
  byId("mend-tool").hidden = !draft.tracing;
  byId("sea-tool").hidden = !draft.tracing && !hasShapes;
  if (byId(`${chosen.tool}-tool`)?.hidden) chosen.tool = "provinces";
  document.querySelector(`input[name=tool][value=${chosen.tool}]`).checked = true;
  byId("hint").textContent = TOOLS[chosen.tool].hint(editor);
  byId("province-panel").hidden = chosen.tool !== "provinces";
  for (const panel of ["faction", "placing"]) byId(`${panel}-panel`).hidden = chosen.tool !== "homelands";
  map.dataset.tool = chosen.tool;
  map.setAttribute("selected", province?.id ?? "");
  showProvince(editor);
  showFactions(editor);
  showPlacing(editor);
  showSheet(editor);
  showDoubts(editor, chosen.tool);
}

/** What the server traced belongs to that version of the draft, and is no edit to undo. */
function showReview(latest, draft) {
  review = latest;
  if (review.traced) {
    const { drawing, borders, doubtful = [] } = review.traced;
    Object.assign(draft, { borders, doubtful, drawing: { ...draft.drawing, ...drawing } });
  }
  editableMap.draw(review.svg);
  showChecks(review);
  if (review.traced) show();
}

async function saveAndGoTo(page, { finished = false } = {}) {
  const saved = await autosave.whenSaved();
  if (isPlacing()) toast("The homelands are still being placed. Wait, or press Stop.", { refused: true });
  else if (!saved) toast(byId("saved").textContent, { refused: true });
  else if (finished && review.faults.length) toast(`Not yet. ${review.faults[0]}`, { refused: true });
  else location.assign(start.address + page);
}

onName(byId("map-name"), (name) => editor.edit((draft) => (draft.name = name), "title"), show);
byId("tools").addEventListener("change", ({ target }) => editor.pickTool(target.value));
document.querySelector("button#undo").onclick = () => history.undo();
document.querySelector("button#redo").onclick = () => history.redo();
byId("export").onclick = () => saveAndGoTo("map.json", { finished: true });
byId("done").onclick = () => saveAndGoTo(location.search); // Any form for a new event is in it.
byId("picture-upload").addEventListener("uploaded", ({ detail }) => {
  editor.edit((draft) => edits.setPicture(draft, detail));
});
byId("file-upload").addEventListener("uploaded", ({ detail }) => {
  editor.edit((draft) => Object.assign(draft, { tracing: null, doubtful: [], notes: [] }, detail));
  toast("Imported. Undo brings back what was here.");
});

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "escape") editor.select(null);
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
});

wireProvincePanel(editor);
wireFactionPanel(editor, start.factions);
wirePlacingPanel(editor);
wireSheetPanel(editor);
showReview(start.review, start.draft);
show();
byId("saved").textContent = "Saved";

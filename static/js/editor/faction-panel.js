// Shows and edits the factions, their colours and emblems, and whose homeland is being marked.

import { keepInHistory } from "../kept.js";
import * as edits from "./edits.js";
import { byId, onName, showValue } from "./fields.js";

const MARKS = ["colour", "emblem", "pattern"];
const list = byId("factions");
const addButton = document.querySelector("button#add-faction");
const fieldOf = (row, name) => row.querySelector(`[name=${name}]`);
/** By faction's id. They are no part of the map, and the tab's history keeps them through a reload. */
const pinned = new Set(history.state?.pinned);

function pin(faction, on) {
  if (on) pinned.add(faction.id);
  else pinned.delete(faction.id);
  keepInHistory({ pinned: [...pinned] });
}

export function wireFactionPanel(editor, presets) {
  addButton.onclick = () => {
    editor.edit((draft) => edits.addFaction(draft, presets));
    editor.pickFaction(editor.draft.factions.length - 1);
    list.lastElementChild.scrollIntoView({ block: "nearest" });
  };
}

// A row stands for a place in the list, and outlives edits so that typing is never interrupted.
function newRow(editor, index) {
  const row = document.importNode(document.querySelector("template#faction-row").content.firstElementChild, true);
  const tick = fieldOf(row, "pin");
  const rename = (name) =>
    editor.edit((draft) => {
      edits.renameFaction(draft, index, name);
      pin(draft.factions[index], tick.checked);
    }, `faction ${index}`);
  tick.onchange = () => pin(editor.draft.factions[index], tick.checked);
  const name = fieldOf(row, "name");
  onName(name, rename, () => showValue(name, editor.draft.factions[index]?.name ?? ""));
  for (const mark of MARKS) {
    fieldOf(row, mark).oninput = ({ target }) =>
      editor.edit((draft) => (draft.factions[index][mark] = target.value), `${mark} ${index}`);
  }
  name.onfocus = fieldOf(row, "brush").onchange = () => editor.pickFaction(index);
  row.querySelector("button").onclick = () => editor.edit((d) => edits.removeFaction(d, index));
  return row;
}

export function showFactions(editor) {
  const { factions } = editor.draft;
  while (list.children.length > factions.length) list.lastElementChild.remove();
  factions.forEach((faction, index) => {
    const row = list.children[index] ?? list.appendChild(newRow(editor, index));
    for (const name of ["name", ...MARKS]) showValue(fieldOf(row, name), faction[name]);
    fieldOf(row, "brush").checked = faction === editor.faction;
    fieldOf(row, "brush").ariaLabel = `Mark the homeland of ${faction.name}`;
    fieldOf(row, "pin").checked = pinned.has(faction.id);
    fieldOf(row, "pin").ariaLabel = `Pin the homeland of ${faction.name}`;
    row.querySelector("button").ariaLabel = `Remove ${faction.name}`;
    const size = edits.homelandOf(editor.draft, faction.id).length;
    row.querySelector("output").value = `${size} province${size === 1 ? "" : "s"}`;
  });
  addButton.disabled = factions.length >= editor.limits.factions;
}

export const pinnedFactions = ({ draft }) => draft.factions.map(({ id }) => id).filter((id) => pinned.has(id));

// The factions, their heraldry, and the one whose homeland is being marked.

import * as edits from "./edits.js";
import { byId, onName, showValue } from "./fields.js";

const MARKS = ["colour", "emblem", "pattern"];
const list = byId("factions");
const fieldOf = (row, name) => row.querySelector(`[name=${name}]`);

export function wireFactionPanel(bench, stock) {
  byId("add-faction").onclick = () => {
    bench.edit((draft) => edits.addFaction(draft, stock));
    bench.pickFaction(bench.draft.factions.length - 1);
    list.lastElementChild.scrollIntoView({ block: "nearest" });
  };
}

// A row stands for a place in the list, and outlives edits so that typing is never interrupted.
function newRow(bench, index) {
  const row = byId("faction-row").content.firstElementChild.cloneNode(true);
  const rename = (name) =>
    bench.edit((draft) => edits.renameFaction(draft, index, name), `faction ${index}`);
  const name = fieldOf(row, "name");
  onName(name, rename, () => showValue(name, bench.draft.factions[index]?.name ?? ""));
  for (const mark of MARKS) {
    fieldOf(row, mark).oninput = ({ target }) =>
      bench.edit((draft) => (draft.factions[index][mark] = target.value), `${mark} ${index}`);
  }
  name.onfocus = fieldOf(row, "brush").onchange = () => bench.pickFaction(index);
  row.querySelector("button").onclick = () => bench.edit((d) => edits.removeFaction(d, index));
  return row;
}

export function showFactions(bench) {
  const { factions } = bench.draft;
  while (list.children.length > factions.length) list.lastElementChild.remove();
  factions.forEach((faction, index) => {
    const row = list.children[index] ?? list.appendChild(newRow(bench, index));
    for (const name of ["name", ...MARKS]) showValue(fieldOf(row, name), faction[name]);
    fieldOf(row, "brush").checked = faction === bench.faction;
    fieldOf(row, "brush").ariaLabel = `Mark the homeland of ${faction.name}`;
    row.querySelector("button").ariaLabel = `Remove ${faction.name}`;
    const size = edits.homelandOf(bench.draft, faction.id).length;
    row.querySelector("output").value = `${size} province${size === 1 ? "" : "s"}`;
  });
  byId("add-faction").disabled = factions.length >= bench.limits.factions;
}

// Shows and edits the selected province's name, homeland, value, note, bonus and borders.

import { toast } from "../feedback.js";
import * as edits from "./edits.js";
import { byId, onName, showValue } from "./fields.js";
import { placeProvince } from "./tools.js";

const name = document.querySelector("input#province-name");
const home = document.querySelector("select#province-home");
const capitol = document.querySelector("input#province-capitol");
const value = document.querySelector("input#province-value");
const note = document.querySelector("textarea#province-note");
const bonus = document.querySelector("input#province-bonus");

export function wireProvincePanel(editor) {
  const change = (edit, undoGroup) => editor.edit((draft) => edit(draft, editor.province.id), undoGroup);
  const rename = (text) =>
    change((draft, id) => (edits.provinceOf(draft, id).name = text), `name ${editor.province.id}`);
  onName(name, rename, () => showValue(name, editor.province?.name ?? ""));
  home.onchange = () => change((draft, id) => edits.setHome(draft, id, home.value || null));
  capitol.onchange = () => change((draft, id) => edits.setCapitol(draft, id, capitol.checked));
  value.oninput = () => {
    if (!editor.province || !value.value || !value.reportValidity()) return;
    change((draft, id) => edits.setValue(draft, id, value.valueAsNumber), `value ${editor.province.id}`);
  };
  value.onblur = () => showValue(value, String(editor.province?.value ?? 1));
  const setExtra = (key, given) =>
    change((draft, id) => edits.setExtra(draft, id, key, given), `${key} ${editor.province.id}`);
  note.oninput = () => setExtra("note", note.value.trim());
  bonus.oninput = () => bonus.reportValidity() && setExtra("bonus", bonus.valueAsNumber);
  bonus.onblur = () => {
    if (!bonus.validity.valid) toast("A bonus is a whole number from 0 to 9,999.", { refused: true });
    showValue(bonus, String(editor.province?.bonus ?? ""));
  };
  byId("remove-province").onclick = () => change(edits.removeProvince);
  byId("add-province").onclick = () => placeProvince(editor, edits.emptiestSpot(editor.draft));
}

export function showProvince({ draft, province }) {
  byId("province").hidden = !province;
  if (!province) return;
  showValue(name, province.name);
  const factions = draft.factions.map((faction) => new Option(faction.name, faction.id));
  home.replaceChildren(new Option("Neutral", ""), ...factions);
  home.value = province.home ?? "";
  capitol.checked = province.capitol;
  capitol.disabled = !province.home;
  showValue(value, String(province.value ?? 1));
  showValue(note, province.note ?? "");
  showValue(bonus, String(province.bonus ?? ""));
  const near = edits.neighboursOf(draft, province.id).map((id) => edits.provinceOf(draft, id).name);
  byId("province-borders").textContent = `Borders: ${near.sort().join(", ") || "none yet"}.`;
}

export function askForName({ province }) {
  name.value = province.name;
  name.focus({ preventScroll: true });
  name.select();
}

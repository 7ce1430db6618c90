// A club's part of the form for a new event: whether land matters, a rules file, and house rules.

import { toast } from "../feedback.js";
import { newActionId } from "../send.js";
import { fill } from "./fields.js";

const form = document.querySelector("form#new-event");
const matters = document.querySelector("input#land-matters");
const size = document.querySelector("input#land-size");
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const example = JSON.parse(matters.dataset.fields);
const SIZE = "rules/army_size";

/** The question only stands for the option, which is in a fold with the rest. */
function show() {
  const chosen = Number(field(SIZE).value);
  if (matters.checked && !chosen) field("armies").value = field("armies").dataset.usual;
  matters.checked = chosen > 0;
  size.disabled = !matters.checked;
  size.parentElement.hidden = !matters.checked;
  if (document.activeElement !== size) size.value = String(chosen);
}

function rounded(bonus) {
  const step = [25, 5].find((each) => bonus >= 4 * each) ?? 1;
  return Math.ceil(bonus / step) * step;
}

/** The example's bonuses, in proportion to this size. */
function bonusesFor(armySize) {
  const bonuses = Object.keys(example).filter((name) => name.startsWith("rules/size_"));
  return Object.fromEntries(bonuses.map((name) => [name, rounded((example[name] * armySize) / example[SIZE])]));
}

function answer() {
  const format = JSON.parse(form.querySelector("input[name=format]:checked").dataset.defaults).fields;
  const plain = Object.keys(example).map((name) => [name, format[name]]);
  fill(form, matters.checked ? example : { ...Object.fromEntries(plain), armies: field("armies").dataset.usual });
}

/** A bonus that the organiser has chosen stays. */
function resize() {
  if (!size.valueAsNumber || !size.validity.valid) return;
  const [before, now] = [bonusesFor(Number(field(SIZE).value)), bonusesFor(size.valueAsNumber)];
  const untouched = Object.entries(now).filter(([name]) => field(name).value === String(before[name]));
  fill(form, { ...Object.fromEntries(untouched), [SIZE]: size.value });
}

function takeFile({ detail }) {
  const club = form.querySelector("input[name=format][value=club]");
  if (!club.checked) club.click();
  fill(form, detail.fields);
  form.dispatchEvent(new Event("change", { bubbles: true }));
  toast("The form now has those rules.");
}

// They are too long for the address, which carries the other choices through a reload, the editor
// and a map's page in another tab. So the device keeps them, and the address says where.
const houseRulesKey = () => `house-rules:${field("kept").value}`;

function keepHouseRules() {
  if (field("house_rules").value) localStorage.setItem(houseRulesKey(), field("house_rules").value);
  else localStorage.removeItem(houseRulesKey());
}

field("kept").value ||= newActionId();
field("house_rules").value ||= localStorage.getItem(houseRulesKey()) ?? "";
matters.addEventListener("change", answer);
size.addEventListener("input", resize);
document.getElementById("rules-file").addEventListener("uploaded", takeFile);
form.addEventListener("change", show);
for (const edit of ["input", "change"]) form.addEventListener(edit, keepHouseRules);
show();

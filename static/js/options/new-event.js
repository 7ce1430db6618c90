// Keeps the form for a new event in step with its format, its unit of time and its factions.

import { fill } from "./fields.js";
import "./zones.js";

const form = document.querySelector("form#new-event");
const [length, unit] = [document.querySelector("input#turn-length"), document.querySelector("select#unit")];
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

function takeDefaults(format) {
  const defaults = JSON.parse(format.dataset.defaults);
  fill(form, defaults.fields);
  length.value = defaults.length.amount;
  unit.value = defaults.length.unit;
}

function teamSize() {
  const people = field("people").value;
  if (people === "one_a_faction") return 1;
  return Number(field("armies").value) + Number(field("rules/messengers").checked) + Number(people === "one_a_seat");
}

function showHeadCount() {
  const [factions, size] = [form.querySelectorAll("[name=factions]:checked").length, teamSize()];
  const teams = size === 1 ? "a faction each" : `in ${factions} teams of ${size}`;
  const fewest = field("rules/sight").value === "rooms" ? size : 1 + Number(field("rules/messengers").checked);
  const text =
    fewest < size
      ? `${factions * fewest} to ${factions * size} players, in ${factions} teams of up to ${size}. Each gets one code.`
      : `${factions * size} players, ${teams}. Each gets one code.`;
  document.getElementById("head-count").textContent = factions > 1 ? text : "";
}

/** By id, so that what was typed for a faction outlasts a look at another map. */
const editedRows = new Map();
const isEdited = (row) => [...row.elements].some((each) => each.value !== each.dataset.usual);

function showHeraldry() {
  const [list, offered] = [document.getElementById("heraldry"), document.querySelector("template#offered-heraldry")];
  if (!offered) return;
  for (const row of list.children) {
    if (isEdited(row)) editedRows.set(row.id, row);
    else editedRows.delete(row.id);
  }
  list.replaceChildren(...[...offered.content.children].map((row) => editedRows.get(row.id) ?? row));
  offered.remove();
}

// This runs before the choices are put into the address.
form.addEventListener(
  "change",
  ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "format") takeDefaults(target);
    length.name = unit.value;
    showHeadCount();
  },
  { capture: true },
);

form.addEventListener("offered", () => {
  showHeraldry();
  showHeadCount();
});

showHeadCount();

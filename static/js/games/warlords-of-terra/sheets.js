// Opens and fills in the sheets for cards, one at a time. They are <details>, so a redraw leaves them as they are.

import { edit } from "../../forms.js";

export function closeSheets(table) {
  for (const sheet of table.querySelectorAll(".sheet[open]")) sheet.open = false;
}

export function openSheet(table, name, values = {}) {
  const sheet = table.querySelector(`[data-sheet="${name}"]`);
  if (!sheet) return;
  closeSheets(table);
  sheet.open = true;
  fill(sheet.querySelector("form"), values);
  showFieldsForKinds(table);
  sheet.querySelector("summary").focus({ preventScroll: true });
  sheet.parentElement.scrollTop = 0;
  sheet.parentElement.scrollIntoView({ block: "nearest" });
}

/** Ticks or unticks a target on the open sheet, and tells whether it offers that target. */
export function toggleTarget(table, ref) {
  const box = table.querySelector(`.sheet[open] [name="effect.targets[]"][value="${ref}"]`);
  if (!box || box.closest("[hidden]")) return false;
  edit(box, !box.checked);
  return true;
}

function fill(form, values, prefix = "") {
  for (const [key, value] of Object.entries(values)) {
    if (typeof value === "object") fill(form, value, `${prefix}${key}.`);
    else if (form.elements[prefix + key]) edit(form.elements[prefix + key], value);
  }
}

// What does not apply to the chosen kind is hidden, and disabled so that it is not sent.
function showFieldsForKinds(within) {
  for (const { form, value } of within.querySelectorAll('.sheet select[name$=".kind"]')) {
    for (const part of form.querySelectorAll("[data-for]")) {
      part.hidden = !part.dataset.for.split(" ").includes(value);
    }
    for (const control of form.querySelectorAll("input, select")) {
      control.disabled = Boolean(control.closest("[hidden]"));
    }
  }
}

function onTable(type, react) {
  document.addEventListener(type, (event) => {
    const table = event.target.closest(".terra");
    if (table) react(table, event);
  });
}

onTable("click", (table, { target }) => {
  const button = target.closest("[data-open], [data-fill]");
  if (!button) return;
  const values = JSON.parse(button.dataset.fill ?? "{}");
  if (button.dataset.open) openSheet(table, button.dataset.open, values);
  else fill(button.form, values);
});
onTable("click", (table, { target }) => target.closest("[data-close]") && closeSheets(table));
onTable("change", showFieldsForKinds);
onTable("reset", closeSheets);
onTable("keydown", (table, { key }) => key === "Escape" && closeSheets(table));
document.addEventListener("game:drawn", ({ target }) => showFieldsForKinds(target));

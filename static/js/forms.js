// Reads a form as an action's fields, and remembers which of them its reader has edited.

import { serverNow } from "./server-time.js";

const edited = new WeakMap();

document.addEventListener("input", ({ target }) => markEdited(target));

export function markEdited({ form, name }) {
  if (form && name) edited.set(form, (edited.get(form) ?? new Set()).add(name));
}

/** Sets a field as its reader would, so that it is kept through a redraw. */
export function edit(control, value) {
  control[control.type === "checkbox" ? "checked" : "value"] = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

export const isEdited = (control) => edited.get(control?.form)?.has(control.name) ?? false;

/** Whether an edit would replace a stored value, which another device may have saved meanwhile. */
export const replacesStored = (form) =>
  [...form.elements].some((each) => isEdited(each) && each.dataset.stored && each.dataset.stored !== each.value);

/** A form that shows stored values keeps them. Any other is emptied for its next use. */
export function forgetEdits(form) {
  edited.delete(form);
  if (!["editedOnly", "sendOnChange", "keep"].some((mark) => mark in form.dataset)) form.reset();
}

export const isToggle = (control) => control.type === "radio" || control.type === "checkbox";

/** Gives a function that puts the reader's edits back, once the region has been redrawn. */
export function keepEdits(region) {
  const forms = [...region.querySelectorAll("form")].filter((form) => edited.has(form));
  const kept = forms.map((form) => [form, form.getAttribute("id"), new FormData(form)]);
  return () => {
    for (const [form, id, data] of kept) {
      if (form.getAttribute("id") !== id) edited.delete(form);
      const controls = [...form.elements].filter(isEdited);
      for (const control of controls) {
        const values = data.getAll(control.name);
        const own = values[controls.filter(({ name }) => name === control.name).indexOf(control)];
        if (isToggle(control)) control.checked = values.includes(control.value);
        else if (typeof own === "string" && control.value !== own) control.value = own;
      }
    }
  };
}

/**
 * Adds a form's fields to `into`. "a/b" nests, "a[]" makes a list, and an empty field is null.
 * A game's move nests by another `separator`, and skips empty fields. See docs/developing.md.
 * @param {HTMLFormElement} form
 * @param {{ submitter?: HTMLElement, into?: Record<string, unknown>, separator?: string, skipEmpty?: boolean }} [options]
 */
export function fieldsOf(form, { submitter, into = {}, separator = "/", skipEmpty = false } = {}) {
  for (const [name, value] of valuesByName(form, submitter)) {
    if (value !== null || !skipEmpty) setNested(into, name.split(separator), value);
  }
  return into;
}

function setNested(parent, path, value) {
  const [key, ...rest] = path;
  parent[key] = rest.length ? setNested(parent[key] ?? {}, rest, value) : value;
  return parent;
}

function valuesByName(form, submitter) {
  const values = new Map();
  const editedOnly = "editedOnly" in form.dataset;
  for (const control of form.elements) {
    if (!control.name || control.disabled || "unsent" in control.dataset) continue;
    if (control.type === "submit" ? control !== submitter : control.type === "button") continue;
    if (editedOnly && !isEdited(control)) continue;
    const isFlag = control.type === "checkbox" && !control.hasAttribute("value");
    if (isToggle(control) && !isFlag && !control.checked) continue;
    const value = isFlag ? control.checked : readValue(control);
    const name = control.name.replace(/\[\]$/, "");
    if (name === control.name) values.set(name, value);
    else values.set(name, (values.get(name) ?? []).concat(value ?? []));
  }
  return values;
}

function readValue(control) {
  if (control.value === "") return null;
  if (control.type === "datetime-local") return new Date(control.value).toISOString();
  if (control.type === "time" && !("asTyped" in control.dataset))
    return momentOf(control.value, "next" in control.dataset ? 23 : 12);
  if (control.dataset.times) return Math.round(Number(control.value) * Number(control.dataset.times));
  const isNumber = control.type === "number" || "number" in control.dataset;
  return isNumber ? Number(control.value) : control.value;
}

/** The last moment with that time of day that is at most so many hours from now. */
function momentOf(timeOfDay, hoursAhead) {
  const moment = new Date(serverNow());
  const [hours, minutes, seconds = 0] = timeOfDay.split(":").map(Number);
  moment.setHours(hours, minutes, seconds, 0);
  moment.setDate(moment.getDate() + 1);
  while (moment.getTime() - serverNow() > hoursAhead * 3600_000) moment.setDate(moment.getDate() - 1);
  return moment.toISOString();
}

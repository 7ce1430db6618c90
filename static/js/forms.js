// Reads a form as an action's fields, and remembers which of them its reader has edited.

const edited = new WeakMap();

document.addEventListener("input", ({ target }) => markEdited(target));

export function markEdited({ form, name }) {
  if (form && name) edited.set(form, (edited.get(form) ?? new Set()).add(name));
}

export function forgetEdits(form) {
  edited.delete(form);
  form.reset();
}

const isToggle = (control) => control.type === "radio" || control.type === "checkbox";

/** Gives a function that puts the reader's edits back, once the region has been redrawn. */
export function keepEdits(region) {
  const forms = [...region.querySelectorAll("form")].filter((form) => edited.has(form));
  const kept = forms.map((form) => [form, form.getAttribute("id"), new FormData(form)]);
  return () => {
    for (const [form, id, data] of kept) {
      if (form.getAttribute("id") !== id) edited.delete(form);
      for (const control of form.elements) {
        if (!edited.get(form)?.has(control.name)) continue;
        const values = data.getAll(control.name);
        if (isToggle(control)) control.checked = values.includes(control.value);
        else if (values.length && control.value !== values[0]) control.value = values[0];
      }
    }
  };
}

/** "a/b" nests, "a[]" makes a list, and an empty field is null. See docs/developing.md. */
export function fieldsOf(form, submitter) {
  const fields = {};
  const editedOnly = "editedOnly" in form.dataset;
  for (const control of form.elements) {
    if (!control.name || control.disabled) continue;
    if (control.type === "submit" ? control !== submitter : control.type === "button") continue;
    if (editedOnly && !edited.get(form)?.has(control.name)) continue;
    const isFlag = control.type === "checkbox" && !control.hasAttribute("value");
    if (isToggle(control) && !isFlag && !control.checked) continue;
    put(fields, control.name, isFlag ? control.checked : valueOf(control));
  }
  return fields;
}

function valueOf(control) {
  if (control.value === "") return null;
  if (control.dataset.times) return Math.round(control.value * control.dataset.times);
  const isNumber = control.type === "number" || "number" in control.dataset;
  return isNumber ? Number(control.value) : control.value;
}

function put(fields, name, value) {
  const path = name.replace(/\[\]$/, "").split("/");
  const key = path.pop();
  const parent = path.reduce((within, step) => (within[step] ??= {}), fields);
  if (!name.endsWith("[]")) parent[key] = value;
  else (parent[key] ??= []).push(...(value === null ? [] : [value]));
}

// Keeps form fields in step with the draft.

export const byId = (id) => document.getElementById(id);

/** Leaves alone a name that is being typed, whose last space or blank is not in the draft. */
export function showValue(field, value) {
  const typed = field.value.trim();
  if (field !== document.activeElement || (typed && typed !== value)) field.value = value;
}

/** Hears each name as it is typed. A field that is left blank gets the last one back. */
export function onName(field, rename, redraw) {
  field.addEventListener("input", () => field.value.trim() && rename(field.value.trim()));
  field.addEventListener("blur", redraw);
}

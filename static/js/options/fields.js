// Shows only the options that can matter, as a form's other choices change.

/** The same as `holds` in campaigns/rules/conditions.py, for one word of a condition. */
function holds(word, values) {
  if (word.includes("|")) return word.split("|").some((each) => holds(each, values));
  if (word.startsWith("!")) return !holds(word.slice(1), values);
  const [name, wanted] = word.split("=");
  return wanted ? String(values[name] ?? "none") === wanted : Boolean(values[name]);
}

function fieldValue({ type, value, checked = false }) {
  if (type === "number") return value ? Number(value) : null;
  return type === "checkbox" ? checked : value;
}

function showWhatMatters() {
  const fields = [...document.querySelectorAll("label[data-option]")];
  const values = JSON.parse(document.querySelector("div[data-fixed]")?.dataset.fixed ?? "{}");
  for (const field of fields) values[field.dataset.option] = fieldValue(field.querySelector("input, select"));
  for (const field of fields) {
    field.hidden = !field.dataset.when.split(" ").every((word) => !word || holds(word, values));
  }
}

/** The browser cannot point at a field that it refuses while that is hidden or folded away. */
function reveal(element) {
  if (element.matches("details")) element.open = true;
  if (element.matches("[data-option]")) element.hidden = false;
  if (element.parentElement) reveal(element.parentElement);
}

for (const event of ["input", "change", "briefed"]) document.addEventListener(event, showWhatMatters);
document.addEventListener("invalid", ({ target }) => reveal(target), { capture: true });
showWhatMatters();

/** Puts values into a form's fields, by their names. */
export function fill(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (typeof value === "boolean") field.checked = value;
    else field.value = value ?? "";
  }
}

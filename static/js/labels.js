// Puts a field's label in place of its name, in a refusal such as "schedule.days: needs at least 1."

const ownText = (element) =>
  [...element.childNodes]
    .filter((node) => node.nodeType === Node.TEXT_NODE || ["B", "SPAN"].includes(node.nodeName))
    .map((node) => (node.firstChild ?? node).textContent.trim())
    .find(Boolean);

function labelOf(controls) {
  const [control] = controls.filter(({ type }) => type !== "hidden");
  const legend = control?.closest("fieldset")?.querySelector("legend");
  const own = control?.getAttribute("aria-label") ?? (control?.labels[0] && ownText(control.labels[0]));
  return (legend && (controls.length > 1 || !own) ? ownText(legend) : own)?.replace(/[?:]$/, "");
}

export function byLabel(message, form) {
  const [, place, cause] = message.match(/^([a-z_]+(?:\.[\w-]+)*): (.*)$/s) ?? [];
  if (!place) return message;
  const stepsOf = (name) => `.${name.replace("[]", "").replaceAll("/", ".")}.`;
  const controls = [...(form?.elements ?? [])].filter(({ name }) => name && stepsOf(place).includes(stepsOf(name)));
  const label = labelOf(controls);
  if (label) return `“${label}” ${cause}`;
  return place === "schedule" ? `The schedule ${cause}` : `Something in the form ${cause}`;
}

// A plain form's refusal comes with the page.
for (const refusal of document.querySelectorAll("[data-about]"))
  refusal.textContent = byLabel(refusal.textContent, document.getElementById(refusal.dataset.about));

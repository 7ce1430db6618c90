// Changes a part of the page in place, without losing what its reader is in the middle of.

import { isEdited, keepEdits } from "./forms.js";

export function morph(region, html) {
  const restoreEdits = keepEdits(region);
  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: isEdited(document.activeElement),
    callbacks: { beforeNodeMorphed: morphUnlessSelfDrawn, beforeAttributeUpdated: serverOwns },
  });
  restoreEdits();
}

// A custom element that the server sends empty draws itself, and takes only new attributes.
function morphUnlessSelfDrawn(old, fresh) {
  if (!old.localName?.includes("-") || fresh.hasChildNodes()) return true;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "class") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  return false;
}

function serverOwns(attribute, element) {
  return !(attribute === "aria-busy" || (attribute === "open" && element.matches("details, dialog")));
}

// Changes a part of the page in place, without losing what its reader is in the middle of.

import { isEdited, isToggle, keepEdits } from "./forms.js";
import { watchControls } from "./moving-controls.js";

// Idiomorph moves a node with this where it can, and Chromium may then stop laying out text elsewhere
// on the page. Without it, nodes move as they do in every other browser.
Reflect.deleteProperty(Element.prototype, "moveBefore");

export function morph(region, html) {
  const restoreEdits = keepEdits(region);
  const guardMovedControls = watchControls();
  document.dispatchEvent(new Event("morphing"));
  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    // A toggle's value is the server's, and must change with its label.
    ignoreActiveValue: isEdited(document.activeElement) && !isToggle(document.activeElement),
    callbacks: { beforeNodeMorphed: needsMorphing, beforeAttributeUpdated: serverOwns },
  });
  restoreEdits();
  // After the page's own scripts have followed the update, and before any tap.
  queueMicrotask(() => queueMicrotask(guardMovedControls));
}

// These hold more than isEqualNode compares.
const STATEFUL = "input, select, option, textarea, template";

function needsMorphing(old, fresh) {
  const same = old.isEqualNode(fresh) && !old.matches?.(STATEFUL) && !old.querySelector?.(STATEFUL);
  return !same && morphUnlessSelfDrawn(old, fresh);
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
  const scripts = attribute === "aria-busy" || attribute === "data-settling";
  return !(scripts || (attribute === "open" && element.matches("details, dialog")));
}

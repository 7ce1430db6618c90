// Makes a double tap one tap: its second half neither sends an action again, nor presses whatever
// the first has brought under the finger.

import { meaningOf } from "./moving-controls.js";

const WITHIN = { milliseconds: 400, pixels: 24 };

let pointer = "";
let first = null;

const sends = (control) =>
  control.dataset.act ||
  (control.type === "submit" && control.form && !control.form.dataset.move && !control.dataset.move);

// Safari does not count taps.
function isSecond({ detail, timeStamp, clientX, clientY }) {
  const near = Math.hypot(clientX - first.x, clientY - first.y) < WITHIN.pixels;
  return detail > 1 || (pointer === "touch" && near && timeStamp - first.at < WITHIN.milliseconds);
}

function ignoreSecondTap(event) {
  if (!event.isTrusted || !event.detail) return;
  const control = event.target.closest("button, a, label, summary");
  const changed = first && control && (control !== first.control || meaningOf(control) !== first.did);
  if (first && control?.matches("button, a") && (changed || sends(control)) && isSecond(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const { timeStamp: at, clientX: x, clientY: y } = event;
  first = control && { control, did: meaningOf(control), at, x, y };
}

addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType), { capture: true });
addEventListener("click", ignoreSecondTap, { capture: true });

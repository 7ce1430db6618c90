// Keeps the second half of a double tap from pressing whatever the first has brought under the finger.

const WITHIN = { milliseconds: 400, pixels: 24 };

let pointer = "";
let first = null;

const whatItDoes = (control) => `${control.dataset.act}${control.dataset.move}${control.textContent}`;

// Safari does not count taps.
function isSecond({ detail, timeStamp, clientX, clientY }) {
  const near = Math.hypot(clientX - first.x, clientY - first.y) < WITHIN.pixels;
  return detail > 1 || (pointer === "touch" && near && timeStamp - first.at < WITHIN.milliseconds);
}

function ignoreSecondTap(event) {
  if (!event.isTrusted || !event.detail) return;
  const control = event.target.closest("button, a, label, summary");
  const changed = first && control && (control !== first.control || whatItDoes(control) !== first.did);
  if (changed && control.matches("button, a") && isSecond(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const { timeStamp: at, clientX: x, clientY: y } = event;
  first = control && { control, did: whatItDoes(control), at, x, y };
}

addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType), { capture: true });
addEventListener("click", ignoreSecondTap, { capture: true });

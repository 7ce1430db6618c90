// Makes a box's type smaller until all that it holds is in view, down to the least size that its CSS allows.

const STEP = 0.94;

/** @param {HTMLElement} box */
function shrink(box) {
  for (let scale = 1, before = ""; ; scale *= STEP) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1) return true;
    const size = getComputedStyle(box).fontSize;
    if (size === before) return false;
    before = size;
  }
}

/** If the least size is not enough, the box becomes `dense`, and its CSS says what gives way. */
export function shrinkToFit(box) {
  box.classList.remove("dense");
  if (shrink(box)) return;
  box.classList.add("dense");
  shrink(box);
}

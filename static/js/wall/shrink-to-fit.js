// Makes a box's type smaller until all that it holds is in view, down to the least size that its CSS allows.

const PRECISION = 0.04;

/** @param {HTMLElement} box */
function fitsAt(box, scale) {
  box.style.setProperty("--fit", String(scale));
  return box.scrollHeight <= box.clientHeight + 1;
}

// Each try lays the whole box out again, so the search goes by halves.
function shrink(box) {
  if (fitsAt(box, 1)) return true;
  if (!fitsAt(box, 0)) return false;
  let [small, large] = [0, 1];
  while (large - small > PRECISION) {
    const middle = (small + large) / 2;
    if (fitsAt(box, middle)) small = middle;
    else large = middle;
  }
  return fitsAt(box, small);
}

/** If the least size is not enough, the box becomes `dense`, and its CSS says what gives way. */
export function shrinkToFit(box) {
  box.classList.remove("dense");
  if (shrink(box)) return;
  box.classList.add("dense");
  shrink(box);
}

// Lowers an element's --fit until all that it holds is in view.

const SMALLEST = 0.15;

function fit() {
  const box = document.querySelector("[data-shrink-to-fit]");
  for (let scale = 1; scale >= SMALLEST; scale *= 0.94) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

document.addEventListener("briefed", fit);
document.fonts.ready.then(fit);
new ResizeObserver(fit).observe(document.querySelector("[data-shrink-to-fit]"));

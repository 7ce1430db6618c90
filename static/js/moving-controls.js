// Keeps a tap from landing on a control that a live update has just moved, or given a new meaning.

const SETTLING_MILLISECONDS = 400;
const STILL_WITHIN_PIXELS = 8;
const CONTROLS = "button, a[href], label, summary";

const timers = new WeakMap();

/** What pressing it does. The facts that an action was drawn from are no part of that. */
export function meaningOf(control) {
  const action = control.dataset.act ?? control.form?.dataset.act;
  const fields = action && { ...JSON.parse(action), seen: null, beat: null };
  const label = control.matches("summary") ? "" : control.textContent;
  return JSON.stringify([fields, control.dataset.move, control.getAttribute("href"), label]);
}

function controlsInView() {
  const found = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    // To measure one in a closed fold, the browser would lay out all that the fold hides.
    if (control.checkVisibility?.() === false) continue;
    const { x, y, bottom, width } = control.getBoundingClientRect();
    if (width && bottom > 0 && y < innerHeight) found.set(control, { x, y, meaning: meaningOf(control) });
  }
  return found;
}

/** Call it before a redraw, and what it gives after. */
export function watchControls() {
  const before = controlsInView();
  return () => {
    for (const [control, now] of controlsInView()) {
      const then = before.get(control);
      const still = then && Math.hypot(now.x - then.x, now.y - then.y) <= STILL_WITHIN_PIXELS;
      if (!still || now.meaning !== then.meaning) settle(control);
    }
  };
}

// The attribute turns its pointer events off. The keyboard is not aiming at a place, so it works.
function settle(control) {
  clearTimeout(timers.get(control));
  control.toggleAttribute("data-settling", true);
  control.dispatchEvent(new Event("moved", { bubbles: true }));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute("data-settling"), SETTLING_MILLISECONDS),
  );
}

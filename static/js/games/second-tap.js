// Makes a double tap in a game count once, even if the page changes between the taps.

const WITHIN = { milliseconds: 400, pixels: 24 };

/** @type {{ type: string, player: number, loose: boolean } | null} */
let played = null;
let timer;
/** @type {MouseEvent | null} */
let lastTap = null;

/** Keeps taps off this kind of move for a moment. A loose one takes them, but not for another player. */
export function ignoreSecondTap(move) {
  played = move;
  mark();
  clearTimeout(timer);
  timer = setTimeout(() => {
    played = null;
    mark();
  }, WITHIN.milliseconds);
}

function mark() {
  const frame = document.querySelector("[data-moves]");
  if (!frame) return;
  const ignored = played && (!played.loose || played.player !== JSON.parse(frame.dataset.moves).player);
  for (const control of frame.querySelectorAll("[data-move]")) {
    control.classList.toggle("just-played", Boolean(ignored) && JSON.parse(control.dataset.move).type === played.type);
  }
}

// A tap on its backdrop closes a game's sheet, which the first tap has only just opened.
function keepSheetOpen(event) {
  const first = lastTap;
  lastTap = event;
  if (!first || !event.target.matches(".game dialog")) return;
  const near = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < WITHIN.pixels;
  const soon = event.timeStamp - first.timeStamp < WITHIN.milliseconds;
  if (event.detail > 1 || (near && soon)) event.stopPropagation();
}

document.addEventListener("briefed", () => played && mark());
addEventListener("click", keepSheetOpen, { capture: true });

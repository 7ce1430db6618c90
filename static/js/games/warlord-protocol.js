// Warlord Protocol: opens the dialogs in which a card's numbers are entered, and closes each with its move.

import "./card-picker.js";

const TABLE = ".game-warlord-protocol";

// Counters are tapped in runs, so they leave their sheet open.
const CLOSES = "dialog, [data-close], [data-sheet], button[data-move]:not(.wp-line *)";

document.addEventListener("click", ({ target }) => {
  if (!target.closest(TABLE)) return;
  const button = target.closest("button");
  if ((button ?? target).matches(CLOSES)) target.closest("dialog")?.close();
  if (button?.dataset.sheet) document.querySelector(`dialog#wp-sheet-${button.dataset.sheet}`).showModal();
});

document.addEventListener("submit", ({ target }) => target.closest(`${TABLE} dialog`)?.close());

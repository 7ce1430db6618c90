// The house's Warrior Duels: aims a picked defence, keeps the play in view, and ends a turn that is out of time.

const TABLE = ".game-warrior-duels-house";

const BARS = { above: 50, below: 150 };

let picked;
let shown;
let lateLooks = 0;

const pickedCard = () => document.querySelector(TABLE)?.querySelector("input[name=defence]:checked");

function showTargets() {
  picked = pickedCard()?.value;
  for (const button of document.querySelectorAll(`${TABLE} [data-with]`)) {
    button.hidden = button.dataset.with !== picked;
  }
}

/** A new turn begins at the warriors. After a move, some card that can be played is on screen. */
function keepPlayInView() {
  const [side, hand] = [document.getElementById("wh-side"), document.querySelector(".wh-hand")];
  const now = { turn: side?.dataset.turn, hand: hand?.id };
  const cards = [...document.querySelectorAll(".wh-held.due, .wh-held:is(.ready, .weaker):not(.unplayable)")];
  const dock = document.getElementById("wh-dock");
  const inView = (card) => {
    const { top, bottom } = card.getBoundingClientRect();
    return top > BARS.above && bottom < innerHeight - Math.max(BARS.below, dock?.offsetHeight ?? 0);
  };
  if (now.turn && now.turn !== shown?.turn) side.closest(".duel").scrollIntoView();
  else if (now.turn && now.hand !== shown.hand && !cards.some(inView)) cards[0]?.scrollIntoView({ block: "center" });
  shown = now;
}

// Only the mover's page does this, and at its second look, in case its clock is a little ahead.
function endTurnIfLate() {
  const button = document.querySelector("#wh-dock.mine .wh-late:not([hidden]) button");
  lateLooks = button ? lateLooks + 1 : 0;
  if (lateLooks === 2) button.click();
}

// A second tap puts the card back, unless it is half of a double tap.
function pickOrPutBack({ target, detail }) {
  const card = pickedCard();
  if (target !== card) return;
  if (card.value === picked && detail < 2) card.checked = false;
  showTargets();
}

// A choice may be made again, so the frame lets a double tap through.
function chooseOnce(event) {
  if (event.detail > 1 && event.target.closest(".wh-offer")) event.stopPropagation();
}

document.addEventListener("click", pickOrPutBack);
document.addEventListener("click", chooseOnce, { capture: true });
document.addEventListener("game:drawn", () => {
  showTargets();
  keepPlayInView();
});
setInterval(endTurnIfLate, 700);

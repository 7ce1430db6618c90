// Plays the prize-giving when the results are released: card by card on a wall, and as a cover on a phone.

const SECONDS = { card: 5, winner: 12 };

const secondsOf = (card) => (card.matches(".winner") ? SECONDS.winner : SECONDS.card);
const cardsOf = () =>
  /** @type {HTMLElement[]} */ ([...(document.querySelector("template#ceremony")?.content.children ?? [])]);

let released = cardsOf().length > 0;
let stage;
/** A phone is covered only to keep a surprise, and on an open map it has shown the results already. */
let surprise = !document.getElementById("results");
let timer;

function end() {
  clearTimeout(timer);
  stage?.remove();
  stage = null;
}

// A tap or a key goes on to the next card, for a referee who reads them out faster.
function show(cards) {
  const [card, ...rest] = cards;
  clearTimeout(timer);
  if (!card) return end();
  stage.replaceChildren(document.importNode(card, true));
  stage.onclick = stage.onkeydown = () => show(rest);
  timer = setTimeout(() => show(rest), 1000 * secondsOf(card));
}

function cover(cards) {
  const [words, button] = [document.createElement("h2"), document.createElement("button")];
  [words.textContent, button.textContent] = ["The results are on the wall", "Show me now"];
  button.onclick = end;
  stage.append(words, button);
  timer = setTimeout(end, 1000 * cards.slice(0, -1).reduce((sum, card) => sum + secondsOf(card), 0));
}

document.addEventListener("briefed", () => {
  const cards = cardsOf();
  const begins = !released && cards.length;
  released = cards.length > 0;
  if (!released) {
    end();
    surprise = !document.getElementById("results");
  }
  const onAWall = document.documentElement.matches(".wall");
  if (!begins || !(onAWall || surprise)) return;
  stage = Object.assign(document.createElement("div"), { className: "ceremony", tabIndex: -1 });
  stage.setAttribute("aria-live", "polite");
  document.body.append(stage);
  (onAWall ? show : cover)(cards);
  stage.focus();
});

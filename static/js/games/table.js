// Buttons, forms and scripts inside a game send their moves. See docs/games/adding-a-game.md.

import { confirmed } from "../feedback.js";
import { fieldsOf, forgetEdits } from "../forms.js";
import { sendMove } from "./moves.js";
import { ignoreSecondTap } from "./second-tap.js";
import "./stepper.js";

const imported = new Set();
let stage;
let news;
let lastSent;

async function play(element, move) {
  const frame = element.closest("[data-moves]");
  if (!frame) return false;
  const action = { ...JSON.parse(frame.dataset.moves), move };
  const loose = frame.dataset.loose.split(" ").includes(move.type);
  // On a slow link the page stays as it was, and the same move from it is a repeated tap.
  if (!loose && JSON.stringify(action) === lastSent) return false;
  lastSent = JSON.stringify(action);
  ignoreSecondTap({ type: move.type, player: action.player, loose });
  element.dispatchEvent(new CustomEvent("game:move", { bubbles: true, detail: move }));
  element.setAttribute("aria-busy", "true");
  const accepted = await sendMove(action);
  if (!accepted) lastSent = null;
  element.removeAttribute("aria-busy");
  return accepted;
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-move]:not(form)");
  if (!button) return;
  event.preventDefault();
  const { move, confirm } = button.dataset;
  if (!confirm || (await confirmed(confirm))) play(button, JSON.parse(move));
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.move) return;
  event.preventDefault();
  if (form.getAttribute("aria-busy")) return;
  const into = JSON.parse(form.dataset.move);
  const move = fieldsOf(form, { submitter: event.submitter, into, separator: ".", skipEmpty: true });
  if (await play(form, move)) {
    forgetEdits(form);
    notifyGameDrawn();
  }
});

document.addEventListener("move", ({ target, detail }) => play(target, detail));

// Once a game's script is here, it hears before the browser paints, so that nothing flickers.
async function notifyGameDrawn() {
  const game = document.querySelector(".game");
  const script = game?.dataset.script;
  if (script && !imported.has(script)) {
    await import(script);
    imported.add(script);
  }
  game?.dispatchEvent(new Event("game:drawn", { bubbles: true }));
  keepDuelInView();
  queueMicrotask(showNews); // After the order form has drawn itself, which moves all below it.
}

// A duel begins above the button that began it, and its stages differ in height.
function keepDuelInView() {
  const head = document.querySelector(".duel-head");
  const moved = head && head.textContent !== stage;
  stage = head?.textContent;
  const duel = head?.closest(".duel");
  if (moved && duel.getBoundingClientRect().bottom < innerHeight * 0.7) duel.scrollIntoView();
}

// The head is pinned only while the duel is on screen, and a campaign's result stands outside it.
function showNews() {
  const notice = document.querySelector(".duel-asking, .duel-outcome, .duel .curtain");
  const fresh = notice && notice.id !== news;
  news = notice?.id;
  if (!fresh) return;
  const { top, bottom } = notice.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) notice.scrollIntoView({ block: "center" });
}

document.addEventListener("briefed", notifyGameDrawn);
notifyGameDrawn();

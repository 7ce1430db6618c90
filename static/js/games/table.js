// Buttons, forms and scripts inside a game send their moves. See docs/games/adding-a-game.md.

import { confirmed } from "../feedback.js";
import { fieldsOf, forgetEdits } from "../forms.js";
import { sendMove } from "./moves.js";
import "./stepper.js";

const imported = new Set();
let stage;

async function play(element, move) {
  const frame = element.closest("[data-moves]");
  if (!frame) return false;
  element.setAttribute("aria-busy", "true");
  const accepted = await sendMove({ ...JSON.parse(frame.dataset.moves), move });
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
}

// A duel begins above the button that began it, and its stages differ in height.
function keepDuelInView() {
  const head = document.querySelector(".duel-head");
  const moved = head && head.textContent !== stage;
  stage = head?.textContent;
  if (moved && head.parentElement.getBoundingClientRect().bottom < innerHeight * 0.7) {
    head.parentElement.scrollIntoView();
  }
}

document.addEventListener("briefed", notifyGameDrawn);
notifyGameDrawn();

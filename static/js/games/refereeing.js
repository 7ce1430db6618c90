// Shows a player's side only on the page on which the referee asked for it.
// The server remembers the side for the whole seat, so the styles hide it until it is marked here.

import { act } from "../actions.js";

let asked = null;

const actingFrame = () => document.querySelector(".duel[data-acting-for]");

function mark() {
  const frame = actingFrame();
  frame?.toggleAttribute("data-asked", frame.dataset.actingFor === String(asked));
}

function watch() {
  asked = null;
  mark();
  if (actingFrame()) act(JSON.parse(document.querySelector("button#watch").dataset.act));
}

document.addEventListener("acted", ({ detail: { fields } }) => {
  if (fields.type === "duel_show") asked = fields.side;
  mark();
});
document.addEventListener("briefed", mark);
addEventListener("pageshow", watch);

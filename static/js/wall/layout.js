// Fits a wall's contents to its screen, since nobody can scroll it.

import { shrinkToFit } from "./shrink-to-fit.js";
import { hideCutRows, showNextRows } from "./whole-rows.js";

const MILLISECONDS_A_TURN = 8000;
const door = document.querySelector(".door");

function layOut() {
  document.body.style.setProperty("--door-width", `${door.offsetWidth}px`);
  document.body.style.setProperty("--door-height", `${door.offsetHeight}px`);
  document.querySelectorAll("[data-shrink-to-fit]").forEach(shrinkToFit);
  document.querySelectorAll("[data-take-turns]").forEach(hideCutRows);
}

// Laying out resizes the watched boxes, which an observer may not do in its own frame.
const sizes = new ResizeObserver(() => requestAnimationFrame(layOut));
for (const box of document.querySelectorAll("[data-shrink-to-fit], .door")) sizes.observe(box);
addEventListener("resize", layOut);
document.addEventListener("briefed", layOut);
document.fonts.addEventListener("loadingdone", layOut);
document.fonts.ready.then(layOut);
const takeTurns = () =>
  setInterval(() => document.querySelectorAll("[data-take-turns]").forEach(showNextRows), MILLISECONDS_A_TURN);
let turns = takeTurns();
// The weightiest headlines come first, and get a whole turn once they have been played.
document.addEventListener("turn-played", () => {
  clearTimeout(turns);
  turns = setTimeout(() => (turns = takeTurns()), MILLISECONDS_A_TURN);
});

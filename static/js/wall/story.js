// Holds the scores and the headlines back until the map has played its part of a turn.

import { SCENES } from "../map/story.js";

const BETWEEN_HEADLINES = 500;

/** @returns {KeyframeAnimationOptions} */
const at = (delay) => ({ delay, duration: 450, fill: "backwards", easing: "ease-out" });

function play() {
  for (const score of document.querySelectorAll(".standings .score[data-was]")) {
    score.animate({ color: ["transparent", getComputedStyle(score).color] }, at(SCENES.scores));
    score.animate(
      { visibility: ["visible", "visible"], opacity: [1, 0] },
      { ...at(SCENES.scores), pseudoElement: "::before" },
    );
  }
  for (const gain of document.querySelectorAll(".standings .gain")) {
    gain.animate({ opacity: [0, 1], transform: ["translateY(0.6em)", "none"] }, at(SCENES.scores));
  }
  document.querySelectorAll(".headlines li").forEach((line, index) => {
    line.animate({ opacity: [0, 1] }, at(SCENES.headlines + index * BETWEEN_HEADLINES));
  });
}

// The map hears of a turn in the middle of an update, before the rest of the page has.
document.addEventListener("turn-played", () => document.addEventListener("briefed", play, { once: true }));

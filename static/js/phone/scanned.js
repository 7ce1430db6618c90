// Takes the dispatch whose code the phone's camera has opened, and brings a new one into view.

import { act } from "../actions.js";
import { reveal } from "./tabs.js";

async function takeScanned() {
  const [, turn, letters] = location.hash.match(/^#dispatch-(\d+)-(\w+)$/) ?? [];
  if (!letters) return;
  await act({ type: "take_dispatch", turn: Number(turn), letters });
  history.replaceState(history.state, "", location.pathname);
}

const held = () => [...document.querySelectorAll(".dispatch")];
let known = new Set(held().map(({ id }) => id));

document.addEventListener("briefed", () => {
  const fresh = held().find(({ id }) => !known.has(id));
  if (fresh) reveal(fresh);
  known = new Set(held().map(({ id }) => id));
});
addEventListener("hashchange", takeScanned);
takeScanned();

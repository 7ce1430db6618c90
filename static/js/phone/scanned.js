// Takes the dispatch whose code the phone's camera has opened, and brings a new one into view.

import { act } from "../actions.js";
import { toast } from "../feedback.js";

async function takeScanned() {
  const [, turn, letters] = location.hash.match(/^#dispatch-(\d+)-(\w+)$/) ?? [];
  if (!letters) return;
  if (await act({ type: "take_dispatch", turn: Number(turn), letters })) toast("You have the dispatch.");
  history.replaceState(null, "", location.pathname);
}

const held = () => [...document.querySelectorAll(".dispatch")];
let known = new Set(held().map(({ id }) => id));

document.addEventListener("briefed", () => {
  held()
    .find(({ id }) => !known.has(id))
    ?.scrollIntoView({ block: "start" });
  known = new Set(held().map(({ id }) => id));
});
addEventListener("hashchange", takeScanned);
takeScanned();

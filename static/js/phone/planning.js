// Saves an Overlord's plan, whenever an army's list changes.

import { act } from "../actions.js";

const stored = (list) => list.querySelector("option[selected]")?.value ?? "";

let sending = Promise.resolve();

function send(list) {
  const { turn, timeline } = document.getElementById("plan").dataset;
  const [command, to] = list.value.split(" ");
  const orders = { [list.dataset.army]: command ? { command, to: to || null } : null };
  // One at a time, so that the last tap is the one that stands.
  sending = sending.then(async () => {
    if (!(await act({ type: "plan", turn: Number(turn), timeline: Number(timeline), orders })))
      list.value = stored(list);
  });
}

document.addEventListener("change", ({ target }) => target.matches("#plan select") && send(target));

// Gets moves to the server in the order in which they were made, however bad the network.

import { toast } from "../feedback.js";
import { wait } from "../requests.js";
import { newActionId, sendAction } from "../send.js";

let lastMove = Promise.resolve(true);

/** Tells whether the move was accepted. */
export function sendMove(action) {
  lastMove = lastMove.then(() => sendOrOverride(action));
  return lastMove;
}

async function sendOrOverride(action) {
  const refusal = await sendUntilAnswered({ ...action, id: newActionId() });
  if (refusal?.error === "overridable_move") {
    const override = await askForCard(refusal.message);
    return Boolean(override) && sendOrOverride({ ...action, override });
  }
  toast(refusal?.message ?? "", { refused: Boolean(refusal) });
  return !refusal;
}

// A move names the position that it was made in, so trying for ever can do no harm.
async function sendUntilAnswered(action) {
  for (;;) {
    const { receipt, refusal, trouble } = await sendAction(action);
    if (receipt || refusal) return refusal;
    if (trouble?.error === "server_error") return trouble;
    toast(trouble?.message ?? "Your move is not sent yet. Trying again…", { refused: true });
    await wait(1000);
  }
}

function askForCard(rule) {
  const dialog = document.querySelector("dialog#override");
  const form = dialog.querySelector("form");
  document.getElementById("override-rule").textContent = rule;
  dialog.querySelector("[data-dismiss]").onclick = () => dialog.close();
  dialog.returnValue = "";
  form.reset();
  dialog.showModal();
  return new Promise((answer) => {
    const close = () => answer(dialog.returnValue === "yes" ? new FormData(form).get("card") : null);
    dialog.addEventListener("close", close, { once: true });
  });
}

// Asks for the fairness report until the bots have finished it.

import { fieldsOf } from "../forms.js";
import { wait } from "../requests.js";
import { ask, say } from "./requests.js";

const BETWEEN_ASKS = 400;
const LONG_WAIT = 20_000;
const NO_WORKER = "No campaign has finished yet. A server needs a Celery worker with -Q fairness.";

const form = document.getElementById("trial");
let latest;

async function follow(question) {
  latest = question;
  const began = performance.now();
  for (; ; await wait(BETWEEN_ASKS)) {
    if (question !== latest) return;
    const { answer, refusal, trouble = "No answer." } = await ask(form.action, question);
    if (question !== latest) return;
    if (refusal) return say("fairness-trouble", refusal);
    const stalled = answer?.played === 0 && performance.now() - began > LONG_WAIT;
    say("fairness-trouble", answer ? stalled && NO_WORKER : `${trouble} Trying again…`);
    if (answer) document.getElementById("report").innerHTML = answer.html;
    if (answer?.finished) return;
  }
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const question = fieldsOf(form);
  const playing = new URLSearchParams((question.factions ?? []).map((id) => ["factions", id]));
  document.querySelector("war-map").setAttribute("src", `${form.dataset.drawing}?${playing}`);
  follow(question);
});

if (form) follow(fieldsOf(form));

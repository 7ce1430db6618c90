// Asks for the fairness report until the bots have finished it.

import { fieldsOf } from "../forms.js";
import { wait } from "../requests.js";
import { askServer, showNotice } from "./requests.js";

const POLL_EVERY = 400;
const LONG_WAIT = 20_000;
const NO_WORKER = "No campaign has finished yet. A server needs a Celery worker with -Q fairness.";

const form = document.querySelector("form#trial");
let latest;

async function pollReport(terms) {
  latest = terms;
  const began = performance.now();
  for (; ; await wait(POLL_EVERY)) {
    if (terms !== latest) return;
    const { answer, refusal, trouble = "No answer." } = await askServer(form.action, terms);
    if (terms !== latest) return;
    if (refusal) return showNotice("fairness-trouble", refusal);
    const stalled = answer?.played === 0 && performance.now() - began > LONG_WAIT;
    showNotice("fairness-trouble", answer ? stalled && NO_WORKER : `${trouble} Trying again…`);
    if (answer) document.getElementById("report").innerHTML = answer.html;
    if (answer?.finished) return;
  }
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const terms = fieldsOf(form);
  const factions = /** @type {string[]} */ (terms.factions ?? []);
  const playing = new URLSearchParams(factions.map((id) => ["factions", id]));
  document.querySelector("war-map").setAttribute("src", `${form.dataset.drawing}?${playing}`);
  pollReport(terms);
});

if (form) pollReport(fieldsOf(form));

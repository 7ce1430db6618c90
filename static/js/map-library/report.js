// Asks for a fairness report until the bots have finished it.

import { wait } from "../requests.js";
import { askServer, showNotice } from "./requests.js";

const POLL_EVERY = 400;
const LONG_WAIT = 20_000;
const NO_WORKER = "No campaign has finished yet. A server needs a Celery worker with -Q fairness.";

const report = document.getElementById("report");
let latest;

export function clearReport() {
  latest = null;
  report.replaceChildren();
}

export async function pollReport(address, terms) {
  latest = terms;
  const began = performance.now();
  for (; ; await wait(POLL_EVERY)) {
    if (terms !== latest) return;
    const { answer, refusal, trouble = "No answer." } = await askServer(address, terms);
    if (terms !== latest) return;
    if (refusal) return showNotice("fairness-trouble", refusal);
    const stalled = answer?.played === 0 && performance.now() - began > LONG_WAIT;
    showNotice("fairness-trouble", answer ? stalled && NO_WORKER : `${trouble} Trying again…`);
    if (answer) report.innerHTML = answer.html;
    if (answer?.finished) return;
  }
}

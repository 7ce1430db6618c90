// Asks for the fairness report until the bots have finished it.

import { fieldsOf } from "../forms.js";
import { wait } from "../requests.js";
import { askServer, showNotice } from "./requests.js";

const POLL_EVERY = 400;
const LONG_WAIT = 20_000;
const NO_WORKER = "No campaign has finished yet. A server needs a Celery worker with -Q fairness.";

const form = document.querySelector("form#trial");
const report = document.getElementById("report");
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
    if (answer) report.innerHTML = answer.html;
    if (answer?.finished) return;
  }
}

/** It keeps what the form for a new event held, if this page was opened from there. */
function linkToNewEvent(query) {
  const create = document.querySelector("a#create");
  if (!create) return;
  const choices = new URLSearchParams(location.search);
  choices.set("map", new URL(create.href).searchParams.get("map"));
  for (const term of ["armies", "turns"]) choices.set(term, query.get(term));
  // With fewer factions, a generated map would give way to another.
  if (!("generated" in create.dataset)) {
    choices.delete("factions");
    for (const faction of query.getAll("factions")) choices.append("factions", faction);
  }
  create.search = String(choices);
}

/** The map, the report and the link to a new event all follow the form. */
function showTrial() {
  const terms = fieldsOf(form);
  const factions = /** @type {string[]} */ (terms.factions ?? []);
  const query = new URLSearchParams(factions.map((id) => ["factions", id]));
  document.querySelector("war-map").setAttribute("src", `${form.dataset.drawing}?${query}`);
  for (const term of ["armies", "turns"]) query.set(term, terms.terms[term] ?? "");
  linkToNewEvent(query);
  latest = null;
  report.replaceChildren();
  if (factions.length < 2) showNotice("fairness-trouble", "Tick at least two factions.");
  else pollReport(terms);
}

form?.querySelector("fieldset").addEventListener("change", showTrial);
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  showTrial();
});

if (form) showTrial();

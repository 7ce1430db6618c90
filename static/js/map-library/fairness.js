// Keeps a map's page in step with its form for the fairness report.

import { fieldsOf } from "../forms.js";
import "./event-in-progress.js";
import { clearReport, pollReport } from "./report.js";
import { showNotice } from "./requests.js";

const form = document.querySelector("form#trial");

/** It keeps what the form for a new event held, if this page was opened from there. */
function linkToNewEvent(query) {
  const create = document.querySelector("a#create");
  if (!create) return;
  const choices = new URLSearchParams(location.search);
  choices.set("map", new URL(create.href).searchParams.get("map"));
  for (const term of ["armies", "turns"]) choices.set(term, query.get(term));
  const format = form.querySelector("select").value;
  if (format !== (choices.get("format") ?? "classic")) {
    for (const unit of ["minutes", "hours", "days"]) choices.delete(unit);
    choices.set("format", format);
  }
  // With fewer factions, a generated map would give way to another.
  if (!("generated" in create.dataset) || !choices.has("factions")) {
    choices.delete("factions");
    for (const faction of query.getAll("factions")) choices.append("factions", faction);
  }
  create.search = String(choices);
}

/** The map, the report and the link to a new event all follow the form. */
function showTrial() {
  const terms = fieldsOf(form, { into: JSON.parse(form.querySelector("option:checked").dataset.rules ?? "{}") });
  const factions = /** @type {string[]} */ (terms.factions ?? []);
  const query = new URLSearchParams(factions.map((id) => ["factions", id]));
  document.querySelector("war-map").setAttribute("src", `${form.dataset.drawing}?${query}`);
  for (const term of ["armies", "turns"]) query.set(term, terms.terms[term] ?? "");
  linkToNewEvent(query);
  clearReport();
  if (factions.length < 2) showNotice("fairness-trouble", "Tick at least two factions.");
  else pollReport(form.action, terms);
}

form?.querySelector("fieldset").addEventListener("change", showTrial);
form?.querySelector("select").addEventListener("change", () => {
  form.querySelector('input[name="terms/turns"]').value = form.querySelector("option:checked").dataset.turns;
  showTrial();
});
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  showTrial();
});

if (form) showTrial();

// Refreshes the form for a new event: the server offers maps to suit the factions, and factions the map.

import { toast } from "../feedback.js";
import { getText } from "../requests.js";
import "./event-in-progress.js";
import "./uploads.js";

const form = document.querySelector("form#new-event");
const region = document.getElementById("offer");
let pending = null;

function choices() {
  const query = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  for (const name of ["csrfmiddlewaretoken", "once", "house_rules"]) query.delete(name);
  return query;
}

function fetchOffer(changed, map) {
  const query = choices();
  query.set("changed", changed);
  if (map) query.set("map", map);
  return getText(`${form.dataset.offer}?${query}`);
}

// Back and Reload then show this same form, and the fairness report is about this event.
function putChoicesInAddresses() {
  const query = `?${choices()}`;
  history.replaceState(history.state, "", query);
  for (const id of ["is-it-fair", "draw-your-own"]) document.querySelector(`a#${id}`).search = query;
}

function takeBackChoice() {
  for (const box of region.querySelectorAll("input")) box.checked = box.defaultChecked;
  for (const option of region.querySelectorAll("option")) option.selected = option.defaultSelected;
  toast("The server could not offer a map. Try again.", { refused: true });
}

function holdControls(isHeld) {
  for (const control of region.querySelectorAll("input, select, a")) control.inert = isHeld(control);
}

function show(html) {
  const focused = region.contains(document.activeElement) && document.activeElement.id;
  const shown = region.querySelector("war-map");
  region.innerHTML = html;
  // The old map stays in view until the new one has arrived.
  const fresh = region.querySelector("war-map");
  const src = fresh.getAttribute("src");
  fresh.removeAttribute("src");
  fresh.replaceWith(shown);
  shown.setAttribute("src", src);
  if (focused) document.getElementById(focused)?.focus();
  form.dispatchEvent(new Event("offered"));
}

async function refresh(changed, map) {
  const request = fetchOffer(changed, map);
  pending = request;
  region.setAttribute("aria-busy", "true");
  // Another map brings other factions, so a choice made meanwhile would be about the wrong one.
  holdControls(({ name }) => changed !== "factions" && name !== changed);
  const html = await request;
  if (request !== pending) return;
  pending = null;
  region.removeAttribute("aria-busy");
  holdControls(() => false);
  if (html) show(html);
  else takeBackChoice();
  putChoicesInAddresses();
}

region.addEventListener("change", ({ target }) => target.name && refresh(target.name));
region.addEventListener("click", ({ target }) => target.matches("[name=another]") && refresh("another"));
region.addEventListener("click", (event) => {
  const wrong = event.target.matches("#is-it-fair") && form.querySelector("input[type=number]:invalid");
  if (!wrong) return;
  event.preventDefault();
  wrong.closest("details")?.toggleAttribute("open", true);
  wrong.reportValidity();
});
region.addEventListener("uploaded", ({ detail }) =>
  detail.unfinished ? location.assign(`${detail.next}?${choices()}`) : refresh("map", detail.key),
);
form.addEventListener("change", () => pending || putChoicesInAddresses());
putChoicesInAddresses();

// Sent before the offer has caught up, the form would create an event on the wrong map.
form.addEventListener("submit", async (event) => {
  if (!pending) return;
  event.preventDefault();
  let offered;
  while (pending) offered = await pending;
  if (offered) form.submit();
});

// Refreshes the form for a new event: the server offers maps to suit the factions, and factions the map.

import { toast } from "../feedback.js";
import { getText } from "../requests.js";
import "./uploads.js";

const form = document.querySelector("form#new-event");
const region = document.getElementById("offer");
let pending = null;

function fetchOffer(changed, map) {
  const fields = new FormData(form);
  if (map) fields.set("map", map);
  const choices = [...fields].filter(([name]) => ["map", "count", "factions"].includes(name));
  const query = new URLSearchParams([...choices, ["changed", changed]]);
  return getText(`/organiser/new/map-choice?${query}`);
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
}

async function refresh(changed, map) {
  const request = fetchOffer(changed, map);
  pending = request;
  region.setAttribute("aria-busy", "true");
  // Another map brings other factions, so a tick made meanwhile would be about the wrong one.
  for (const box of region.querySelectorAll("[name=factions]")) box.inert = changed !== "factions";
  const html = await request;
  if (request !== pending) return;
  pending = null;
  region.removeAttribute("aria-busy");
  if (html) return show(html);
  for (const box of region.querySelectorAll("[name=factions]")) box.inert = false;
  toast("The server could not offer a map. Try again.", { refused: true });
}

region.addEventListener("change", ({ target }) => target.name && refresh(target.name));
region.addEventListener("click", ({ target }) => target.matches("[name=another]") && refresh("another"));
region.addEventListener("uploaded", ({ detail }) => refresh("map", detail.key));

// Sent before the offer has caught up, the form would create an event on the wrong map.
form.addEventListener("submit", async (event) => {
  if (!pending) return;
  event.preventDefault();
  while (pending) await pending;
  form.requestSubmit();
});

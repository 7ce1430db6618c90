// Shows who has a screen open. That is asked for apart from the briefing, which it would keep changing.

import { getJson } from "../requests.js";

const EVERY = 3000;

async function showPresence() {
  const { seats } = (await getJson("../connected")) ?? {};
  // With no signal the page says so already.
  if (!seats) return;
  const lights = [...document.querySelectorAll("seat-light")];
  for (const light of lights) {
    const connected = seats.includes(light.getAttribute("seat"));
    light.classList.toggle("lit", connected);
    const words = Object.assign(document.createElement("span"), { className: "unseen" });
    light.replaceChildren(words);
    words.textContent = connected ? "Connected" : "Not connected";
  }
  const people = lights.filter((light) => !light.matches("[data-shared]"));
  const lit = people.filter((light) => light.matches(".lit"));
  const count = document.querySelector("seat-count");
  const text = `${lit.length} of ${people.length} connected`;
  if (count && count.textContent !== text) count.textContent = text;
}

showPresence();
setInterval(showPresence, EVERY);

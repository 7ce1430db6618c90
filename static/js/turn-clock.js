// <turn-clock deadline> counts down by the server's time, and <turn-clock seconds> stands still.
// Elements with data-after or data-until come and go by the same time.

import { serverNow } from "./server-time.js";

const URGENT_SECONDS = 60;

function formatSeconds(total) {
  const two = (count) => String(count).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  if (hours >= 48) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

export class TurnClock extends HTMLElement {
  static observedAttributes = ["deadline", "seconds"];

  get secondsLeft() {
    const deadline = this.getAttribute("deadline");
    const left = deadline ? (Date.parse(deadline) - serverNow()) / 1000 : Number(this.getAttribute("seconds"));
    return Math.max(0, Math.ceil(left));
  }

  attributeChangedCallback() {
    this.draw();
  }

  draw() {
    const text = formatSeconds(this.secondsLeft);
    if (this.textContent !== text) this.textContent = text;
    const running = this.hasAttribute("deadline");
    this.classList.toggle("urgent", running && this.secondsLeft <= URGENT_SECONDS);
  }
}

customElements.define("turn-clock", TurnClock);

function tick() {
  for (const clock of document.querySelectorAll("turn-clock")) clock.draw();
  for (const element of document.querySelectorAll("[data-after], [data-until]")) {
    const { after, until } = element.dataset;
    element.hidden = serverNow() < Date.parse(after) || serverNow() > Date.parse(until);
  }
}

tick();
setInterval(tick, 200);
document.addEventListener("briefed", tick);

// <local-time at show> shows a moment in the reader's time zone, or with show="age", how long ago it was.
// With a `zone` it shows the moment there, and says if that is at night.

import { serverNow } from "./server-time.js";

const HALF_A_DAY = 12 * 3600_000;
const MINUTES = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const FORMATS = {
  minutes: MINUTES,
  seconds: { ...MINUTES, second: "2-digit" },
  day: { ...MINUTES, weekday: "short", day: "numeric", month: "short" },
  weekday: { ...MINUTES, weekday: "short" },
  date: { ...MINUTES, day: "numeric", month: "short", year: "numeric" },
};

export function timeOfDay(moment, show = "seconds") {
  const date = new Date(moment);
  const needsItsDay = !FORMATS[show].day && Math.abs(date.getTime() - serverNow()) > HALF_A_DAY;
  return date.toLocaleString(undefined, FORMATS[needsItsDay ? "day" : show]);
}

function inZone(moment, show, timeZone) {
  const date = new Date(moment);
  try {
    const hour = Number(date.toLocaleString("en-GB", { hour: "numeric", hourCycle: "h23", timeZone }));
    return date.toLocaleString(undefined, { ...FORMATS[show], timeZone }) + (hour < 7 ? ", at night" : "");
  } catch {
    return "Unknown zone"; // The server's list of zones may be newer than the browser's.
  }
}

function age(moment) {
  const minutes = Math.floor((serverNow() - Date.parse(moment)) / 60_000);
  if (minutes >= 48 * 60) return `${Math.floor(minutes / 24 / 60)} days`;
  if (minutes >= 120) return `${Math.floor(minutes / 60)} hours`;
  return minutes < 1 ? "under a minute" : `${minutes} min`;
}

export class LocalTime extends HTMLElement {
  static observedAttributes = ["at", "show", "zone"];

  attributeChangedCallback() {
    this.draw();
  }

  draw() {
    const [moment, show] = [this.getAttribute("at"), this.getAttribute("show") ?? "seconds"];
    const zone = this.getAttribute("zone");
    if (moment && zone) this.textContent = inZone(moment, show, zone);
    else if (moment) this.textContent = show === "age" ? age(moment) : timeOfDay(moment, show);
  }
}

customElements.define("local-time", LocalTime);

setInterval(() => {
  for (const element of document.querySelectorAll("local-time[show=age]")) element.draw();
}, 5000);

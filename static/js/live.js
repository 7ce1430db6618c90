// Keeps #live in step with the server, and says so when it cannot.

import { morph } from "./morph.js";
import { noteServerTime } from "./server-time.js";

const STALE_AFTER = 10_000;
const RECONNECT_AFTER = 7_000;

export function followSocket(path) {
  const url = `${location.origin.replace(/^http/, "ws")}${path}`;
  let socket;
  // Date, since performance.now() stands still on some phones while they sleep.
  let heardAt = Date.now();
  let connectedAt;

  function connect() {
    if (socket) {
      socket.onmessage = null;
      socket.close();
    }
    connectedAt = Date.now();
    socket = new WebSocket(url);
    socket.onmessage = (event) => {
      heardAt = Date.now();
      applyFrame(JSON.parse(event.data));
      showStale(false);
    };
  }

  function check() {
    const since = (moment) => Math.abs(Date.now() - moment);
    showStale(since(heardAt) > STALE_AFTER);
    const silent = Math.min(since(heardAt), since(connectedAt)) > RECONNECT_AFTER;
    if (silent || socket.readyState === WebSocket.CLOSED) connect();
  }

  connect();
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
}

function applyFrame(frame) {
  if (frame.goto) location.assign(frame.goto);
  if (frame.now) {
    noteServerTime(frame.now);
    document.getElementById("stalled")?.toggleAttribute("hidden", frame.sweep);
  }
  if (frame.html !== undefined) {
    morph(document.getElementById("live"), frame.html);
    document.body.toggleAttribute("data-live", true);
    document.dispatchEvent(new Event("briefed"));
  }
}

function showStale(stale) {
  document.getElementById("stale").hidden = !stale;
  document.body.classList.toggle("stale", stale);
}

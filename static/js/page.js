// Starts what every page needs, and the socket of a live one.

import "./actions.js";
import "./double-tap.js";
import "./local-time.js";
import "./request-submit.js";
import "./turn-clock.js";
import { followSocket } from "./live.js";
import { leaveOnSignOut } from "./sign-out.js";

// A practice table belongs to no code, so it outlasts a sign-out.
if (!location.pathname.startsWith("/practice/")) leaveOnSignOut();
if (document.documentElement.matches(".wall")) import("./wall/stay-awake.js");

// A narrow screen scrolls its tabs, and the current one may lie beyond the edge.
document.querySelector("nav [aria-current=page]")?.scrollIntoView({ block: "nearest", inline: "center" });

// This is the page's first script. A frame needs Idiomorph and the listeners of the later ones,
// which have all run by DOMContentLoaded.
const { socket } = document.body.dataset;
if (socket) document.addEventListener("DOMContentLoaded", () => followSocket(socket));

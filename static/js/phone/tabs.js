// Shows one pane of a player's page at a time, while the page is a board. Any link into a pane opens it.

import { keepInHistory } from "../kept.js";

export const isABoard = () => Boolean(document.getElementById("tabs"));
const duels = () => document.querySelector("#pane-battles > .duel");
const tidings = () => [...document.querySelectorAll("#tidings > :not([hidden], #put-away)")];
const wordsOf = (elements) => elements.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());

let read = history.state?.read ?? [];
let duelling = false;

export function showPane(name) {
  if (name !== document.body.dataset.pane && document.body.dataset.pane) scrollTo(0, 0);
  document.body.dataset.pane = name;
  keepInHistory({ pane: name, read });
  for (const tab of document.querySelectorAll("#tabs a"))
    tab.setAttribute("aria-current", String(tab.id === `tab-${name}`));
  const unread = wordsOf(tidings()).some((words) => !read.includes(words));
  document.body.classList.toggle("unread", unread);
}

/** Opens the pane that holds the element, if the page has panes. */
export function reveal(element) {
  const pane = element.closest(".pane");
  if (pane && isABoard()) showPane(pane.id.replace("pane-", ""));
  if (element !== pane) element.scrollIntoView({ block: "start" });
}

function follow() {
  const begins = duels() && !duelling;
  duelling = Boolean(duels());
  showPane(begins ? "battles" : (document.body.dataset.pane ?? firstPane()));
}

function firstPane() {
  const next = document.querySelector("a#next-thing");
  const onTheMap = document.querySelector("select[data-army]") || !next;
  const pane = onTheMap ? null : document.getElementById(next.hash.slice(1))?.closest(".pane");
  return history.state?.pane ?? pane?.id.replace("pane-", "") ?? "map";
}

document.addEventListener("click", (event) => {
  if (event.target.id === "put-away") {
    read = wordsOf(tidings());
    showPane(document.body.dataset.pane);
  }
  const link = event.target.closest("a[href^='#']");
  if (!link || !isABoard() || event.defaultPrevented) return;
  event.preventDefault();
  const target = document.getElementById(link.hash.slice(1));
  if (target) reveal(target);
  else showPane(link.id === "tab-map" ? "map" : "orders");
});
document.addEventListener("briefed", () => queueMicrotask(follow));
follow();

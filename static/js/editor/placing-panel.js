// Has the server place the homelands, a step at a time, and then shows the report's verdict on them.

import { clearReport, pollReport } from "../map-library/report.js";
import { askServer, showNotice } from "../map-library/requests.js";
import * as edits from "./edits.js";
import { pinnedFactions } from "./faction-panel.js";
import { byId } from "./fields.js";

const form = document.querySelector("form#placing");
const progress = byId("placing-progress");
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const playedAs = form.querySelector("select");
let wish = null;
let seed = 0;
let judged = null;

/** All that a war on it depends on. */
const essence = ({ provinces, borders }) =>
  JSON.stringify([provinces.map(({ id, home, capitol, value }) => [id, home, capitol, value]), borders]);

function setWish(latest) {
  wish = latest;
  progress.hidden = !wish;
  progress.querySelector("progress").value = 0;
  form.querySelector("button").disabled = Boolean(wish);
}

/** Gives the provinces and factions, unless it is stopped or refused. */
async function search(address, own) {
  for (let step = { wish: own }; ; ) {
    const { answer, refusal, trouble } = await askServer(`${address}homelands`, step);
    if (wish !== own) return null;
    if (!answer) showNotice("fairness-trouble", refusal ?? `${trouble ?? "The server did not answer."} Try again.`);
    if (!answer || answer.placed) return answer?.placed;
    step = answer.search;
    progress.querySelector("progress").value = answer.search.done;
  }
}

async function place(editor) {
  const format = playedAs.value;
  const [factions, home] = ["factions", "home"].map((name) => field(name).valueAsNumber || null);
  const own = { factions, home, format, seed: seed++, pinned: pinnedFactions(editor) };
  setWish(own);
  clearReport();
  showNotice("fairness-trouble");
  await editor.whenSaved();
  const placed = await search(editor.address, own);
  if (wish === own) setWish(null);
  if (!placed) return;
  editor.edit((draft) => edits.setHomelands(draft, placed));
  await editor.whenSaved();
  judged = essence(editor.draft);
  const terms = { turns: Number(playedAs.selectedOptions[0].dataset.turns) };
  pollReport(`${editor.address}fairness`, { factions: placed.factions.map(({ id }) => id), format, terms });
}

export const isPlacing = () => wish !== null;

export function wirePlacingPanel(editor) {
  const format = new URLSearchParams(location.search).get("format");
  playedAs.selectedIndex = Math.max(
    0,
    [...playedAs.options].findIndex(({ value }) => value === format),
  );
  if (editor.draft.factions.length > 1) field("factions").value = editor.draft.factions.length;
  progress.querySelector("button").onclick = () => setWish(null);
  form.onsubmit = (event) => {
    event.preventDefault();
    place(editor);
  };
}

/** A verdict goes once the map is no longer the one that was judged. */
export function showPlacing({ draft }) {
  if (judged === null || judged === essence(draft)) return;
  judged = null;
  clearReport();
}

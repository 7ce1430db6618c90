// Lists the faults and warnings that the server found in the draft.

import { byId } from "./fields.js";

const SHOWN = 4;

function notices(sentences, tone) {
  const rest = sentences.length - SHOWN;
  const lines = rest > 1 ? [...sentences.slice(0, SHOWN), `And ${rest} more.`] : sentences;
  const item = (textContent) =>
    Object.assign(document.createElement("li"), { className: `notice ${tone}`, textContent });
  return lines.map(item);
}

export function showChecks({ faults, warnings, playable }) {
  byId("checks").replaceChildren(
    ...notices(playable ? ["The map is ready to play."] : [], "good"),
    ...notices(faults, "bad"),
    ...notices(warnings, "warn"),
  );
}

// Shows and edits what concerns the whole sheet: the import's notes, tracing, lettering and hexes.

import { toast } from "../feedback.js";
import { askServer } from "../map-library/requests.js";
import * as edits from "./edits.js";
import { byId } from "./fields.js";
import * as tracing from "./tracing.js";

const trace = document.querySelector("input#trace");
const lettering = document.querySelector("input#lettering");
const grid = document.querySelector("form#hexes");

export function wireSheetPanel(editor) {
  trace.onchange = () => editor.edit(trace.checked ? tracing.begin : tracing.end);
  lettering.onchange = () => editor.edit(({ drawing }) => (drawing.lettering = lettering.checked));
  byId("notes").querySelector("button").onclick = () => editor.edit((draft) => (draft.notes = []));
  grid.onsubmit = async (event) => {
    event.preventDefault();
    await editor.whenSaved();
    const across = grid.querySelector("input").valueAsNumber;
    const { answer, refusal } = await askServer(`${editor.address}hexes`, { across });
    if (!answer) return toast(refusal ?? "The server did not answer. Try again.", { refused: true });
    if (editor.draft.provinces.length) toast("The grid has replaced the provinces. Undo brings them back.");
    editor.edit((draft) => edits.layGrid(draft, answer));
    editor.pickTool("sea");
  };
}

export function showSheet({ draft }) {
  const { tracing: clicks, drawing, notes = [] } = draft;
  byId("picture-options").hidden = !drawing.picture;
  trace.checked = Boolean(clicks);
  lettering.checked = drawing.lettering ?? true;
  byId("notes").hidden = !notes.length;
  const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
  byId("notes")
    .querySelector("ul")
    .replaceChildren(...notes.map(item));
}

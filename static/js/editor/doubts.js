// Marks and lists the borders of a traced picture that the server is unsure of, and shows the clicks.

import { svgElement } from "../map/chart.js";
import * as edits from "./edits.js";
import { byId } from "./fields.js";

const LISTED = 5;

function row(editor, pair) {
  const item = document.importNode(document.querySelector("template#doubt-row").content.firstElementChild, true);
  const names = pair.map((id) => edits.provinceOf(editor.draft, id).name).join(" and ");
  item.querySelector("span").textContent = names;
  for (const button of item.querySelectorAll("button")) {
    button.ariaLabel = `${button.textContent}: ${names}`;
    button.onclick = () => editor.edit((draft) => edits.setBorder(draft, pair, button.value === "yes"));
  }
  return item;
}

/** Between the two corners of theirs that lie nearest each other. */
function mark({ drawing: { places } }, [one, other]) {
  let [least, spot] = [Infinity, [0, 0]];
  for (const [x, y] of places[one].outline) {
    for (const [a, b] of places[other].outline) {
      const apart = Math.hypot(a - x, b - y);
      if (apart < least) [least, spot] = [apart, [(x + a) / 2, (y + b) / 2]];
    }
  }
  const sign = svgElement("g", { class: "doubt", transform: `translate(${spot})` });
  sign.append(svgElement("circle", { r: 11 }), Object.assign(svgElement("text", { y: 6 }), { textContent: "?" }));
  return sign;
}

function dots({ provinces, outside }) {
  const dot = ([cx, cy], kind) => svgElement("circle", { class: `click ${kind}`, cx, cy, r: kind === "own" ? 9 : 4 });
  const inland = Object.values(provinces).flatMap((own) => own.map((at, n) => dot(at, n ? "mend" : "own")));
  return [...outside.map((at) => dot(at, "sea")), ...inland];
}

export function showDoubts(editor, tool) {
  const { draft } = editor;
  const isDrawn = (id) => Object.hasOwn(draft.drawing.places, id);
  const doubts = (draft.doubtful ?? []).filter((pair) => pair.every(isDrawn));
  const asks = tool === "borders" && doubts.length > 0;
  byId("doubts").hidden = !asks;
  byId("doubts")
    .querySelector("ul")
    .replaceChildren(...doubts.slice(0, LISTED).map((pair) => row(editor, pair)));
  const layer = svgElement("g", { id: "tracing-marks", "aria-hidden": "true" });
  if (draft.tracing && ["provinces", "mend", "sea"].includes(tool)) layer.append(...dots(draft.tracing));
  if (!["homelands", "capitols"].includes(tool)) layer.append(...doubts.map((pair) => mark(draft, pair)));
  byId("tracing-marks")?.remove();
  document.querySelector("svg.map")?.append(layer);
}

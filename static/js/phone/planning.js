// Draws an Overlord's plan: a tap on an army, then on a neighbour. Each army's list does the same.

import { act } from "../actions.js";

const SMALL_MAP_PIXELS = 500;

const lists = () => [...document.querySelectorAll("#plan select[data-army]")];
const valuesOf = (list) => [...list.options].map(({ value }) => value);
const neighboursOf = (list) => valuesOf(list).flatMap((value) => (value.startsWith("move ") ? value.slice(5) : []));
const stored = (list) => list.querySelector("option[selected]")?.value ?? "";

/** The army that has been tapped, and waits for its second tap. */
let chosen = null;
let sending = Promise.resolve();

function send(list) {
  const { turn, timeline } = document.getElementById("plan").dataset;
  const [command, to] = list.value.split(" ");
  const orders = { [list.dataset.army]: command ? { command, to: to || null } : null };
  // One at a time, so that the last tap is the one that stands.
  sending = sending.then(async () => {
    if (!(await act({ type: "plan", turn: Number(turn), timeline: Number(timeline), orders })))
      list.value = stored(list);
  });
}

function draw() {
  const [map, all] = [document.querySelector("war-map#map"), lists()];
  const list = all.find(({ dataset }) => dataset.army === chosen && dataset.province);
  chosen = list?.dataset.army ?? null;
  if (!map || !all.length) return;
  map.toggleAttribute("pickable", true);
  map.setAttribute("selected", list?.dataset.province ?? "");
  if (list) map.setAttribute("choices", [list.dataset.province, ...neighboursOf(list)].join(" "));
  else map.removeAttribute("choices");
  for (const each of all) each.parentElement.classList.toggle("chosen", each === list);
}

document.addEventListener("pick", ({ detail: { province } }) => {
  const list = lists().find(({ dataset }) => dataset.army === chosen);
  if (list) {
    const held = "held" in list.dataset;
    const staying = held ? "stand " : "capture ";
    list.value = province === list.dataset.province ? staying : `${held ? "move" : "capture_move"} ${province}`;
    send(list);
    chosen = null;
  } else {
    const there = lists().filter(({ dataset }) => dataset.province === province);
    chosen = (there.find(({ value }) => !value) ?? there[0])?.dataset.army ?? null;
  }
  // On a phone a province is smaller than a fingertip.
  const map = document.querySelector("war-map#map");
  if (map.clientWidth < SMALL_MAP_PIXELS && chosen) map.closeIn(province);
  else if (map.clientWidth < SMALL_MAP_PIXELS && list) map.zoomOut();
  draw();
});

document.addEventListener("change", ({ target }) => target.matches("#plan select") && send(target));
document.addEventListener("briefed", draw);
draw();

// Sets the armies' lists of orders from the map: a tap on an army, then on a command or a neighbour.
// Only going to an army by its chip, or to the next one, moves the map.

import "../map/war-map.js";
import { isABoard, showPane } from "./tabs.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
const CHIP = "<button><b><span></span> <span></span></b> <small></small></button>";

const sheet = document.getElementById("one-army");
const chips = document.querySelector(".army-chips");
const theMap = () => document.querySelector("war-map#map");
const marches = (command) => command === "move" || command === "capture_move";
const valuesOf = (list) => [...list.options].map(({ value }) => value);
const neighboursOf = (list) => valuesOf(list).flatMap((value) => (value.startsWith("move ") ? value.slice(5) : []));

/** An army that its player both orders and plans for is ordered. */
function lists() {
  const all = isABoard() ? [...document.querySelectorAll("select[data-army]")] : [];
  return all.filter((list) => list === all.find(({ dataset }) => dataset.army === list.dataset.army));
}

/** The army whose commands are up, and the one that a tap on a neighbour would give it. */
let chosen = null;
let march = "";
let lastTap = { at: -Infinity, x: 0, y: 0 };
let framed = null;

const chosenList = () => lists().find(({ dataset }) => dataset.army === chosen);

function choose(list) {
  chosen = list?.dataset.army ?? null;
  const [given] = list?.value.split(" ") ?? [];
  march = marches(given) ? given : list && "held" in list.dataset ? "move" : "capture_move";
  draw();
}

function goTo(list) {
  showPane("map");
  choose(list);
  if (list.dataset.province) theMap().frame([list.dataset.province, ...neighboursOf(list)]);
}

function give(order) {
  const list = chosenList();
  chosen = null;
  list.value = order;
  list.dispatchEvent(new Event("change", { bubbles: true }));
  draw();
}

function nextArmy() {
  const all = lists();
  const at = all.indexOf(chosenList());
  const others = [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))];
  return others.find(({ value }) => !value) ?? others[0];
}

/** The second half of a double tap would land among the rings that its first half has put up. */
function isAnEcho({ timeStamp: at, detail: { x, y } }) {
  const [before, { milliseconds, pixels }] = [lastTap, DOUBLE_TAP];
  lastTap = { at, x, y };
  return at - before.at < milliseconds && Math.hypot(x - before.x, y - before.y) < pixels;
}

function pick(event) {
  if (!lists().length || isAnEcho(event)) return;
  const [{ province }, list] = [event.detail, chosenList()];
  if (list && neighboursOf(list).includes(province)) return give(`${march} ${province}`);
  const there = lists().filter(({ dataset }) => dataset.province === province);
  const after = there[there.indexOf(list) + 1] ?? there[0];
  const tapped = there.find((each) => each !== list && isUnder(event.detail, each.dataset.army));
  choose(tapped ?? (there.includes(list) ? after : (there.find(({ value }) => !value) ?? there[0])));
}

function isUnder({ x, y }, army) {
  const flag = theMap().querySelector(`.banners [data-army="${army}"]`)?.getBoundingClientRect();
  return flag && x > flag.left && x < flag.right && y > flag.top && y < flag.bottom;
}

const shortened = (order) => order.replace(/^Capture and move to/, "⚑ →").replace(/^Move to/, "→");

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function drawChips(all) {
  while (chips.children.length > all.length) chips.lastChild.remove();
  all.forEach((list, index) => {
    if (!chips.children[index]) chips.insertAdjacentHTML("beforeend", CHIP);
    const chip = chips.querySelectorAll("button")[index];
    const state = list.closest("li").querySelector("[data-state]")?.dataset.state ?? "sealed";
    Object.assign(chip.dataset, { army: list.dataset.army, state: list.value ? state : "none" });
    // A long name is cut short, and its number is not.
    const [, name, number] = list.dataset.name.match(/^(.*?) ?(\d*)$/s);
    write(chip.firstChild.firstChild, name);
    write(chip.firstChild.lastChild, number);
    write(chip.lastChild, shortened(list.selectedOptions[0]?.textContent ?? ""));
  });
}

function drawCommands(list) {
  const offered = new Set(valuesOf(list).map((value) => value.split(" ")[0]));
  const { name, place } = list.dataset;
  write(sheet.querySelector("b"), place ? `${name} · ${place}` : name);
  write(sheet.querySelector("small"), offered.has("move") ? "Tap where it goes" : "It is off the map");
  document.getElementById("next-army").hidden = lists().length < 2;
  for (const button of sheet.querySelectorAll("button[value]")) {
    button.hidden = !offered.has(button.value);
    button.setAttribute("aria-pressed", String(button.value === march));
  }
}

function drawMap(map, all, list) {
  const near = list ? neighboursOf(list) : [];
  const own = all.map(({ dataset }) => dataset.province).filter(Boolean);
  const kindOf = (id) => (id === list?.dataset.province ? "chosen" : near.includes(id) ? "near" : "own");
  const targets = [...new Set([...own, ...near])].map((province) => ({ province, kind: kindOf(province) }));
  map.toggleAttribute("pickable", all.length > 0);
  map.setAttribute("selected", list?.dataset.province ?? "");
  if (list) map.setAttribute("choices", targets.map(({ province }) => province).join(" "));
  else map.removeAttribute("choices");
  map.showTargets(targets);
}

function draw() {
  const [map, all, list] = [theMap(), lists(), chosenList()];
  chosen = list ? chosen : null;
  sheet.hidden = !list;
  document.getElementById("all-armies").hidden = Boolean(list);
  document.body.classList.toggle("commanding", Boolean(list));
  drawChips(all);
  if (list) drawCommands(list);
  if (!map || !isABoard()) return map?.showTargets([]);
  drawMap(map, all, list);
  if (framed !== map) map.frame(ownProvinces(map));
  framed = map;
}

function ownProvinces({ dataset }) {
  const own = JSON.parse(dataset.state).armies.filter(({ faction }) => faction === dataset.faction);
  return own.map(({ province }) => province);
}

function command(value) {
  if (!marches(value)) return give(`${value} `);
  march = value;
  draw();
}

function onClick(event) {
  const control = event.target.closest("#army-sheet button, #next-thing");
  if (control) lastTap.at = -Infinity;
  if (control?.dataset.army) goTo(lists().find(({ dataset }) => dataset.army === control.dataset.army));
  else if (control?.id === "next-army") goTo(nextArmy());
  else if (control?.id === "let-go") choose(null);
  else if (control?.matches(".army-commands *")) command(control.getAttribute("value"));
  else if (["orders", "plan"].includes(control?.dataset.kind) && lists().some(({ value }) => !value)) {
    event.preventDefault();
    goTo(lists().find(({ value }) => !value));
  }
}

const presentTurn = () => document.querySelector("#orders, #plan")?.dataset.turn;
let turn = presentTurn();

document.addEventListener("click", onClick, { capture: true });
document.addEventListener("pick", pick);
document.addEventListener("keydown", ({ key }) => key === "Escape" && choose(null));
document.addEventListener("change", ({ target }) => target.matches("#plan select") && draw());
// The order form says so after every briefing too, once it has put its drafts back into the lists.
document.addEventListener("orders-drawn", () => {
  if (turn !== presentTurn()) chosen = null;
  turn = presentTurn();
  draw();
});
draw();

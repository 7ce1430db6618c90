// Takes the orders for all of a player's armies, shows them as arrows, and seals them together.

import { toast } from "../feedback.js";
import "../map/war-map.js";
import { newActionId } from "../send.js";
import "./army-taps.js";
import { askBeforeLeaving } from "./leaving.js";
import { SLOW_AFTER } from "./order-status.js";
import { UnsentOrders } from "./unsent-orders.js";

/** The orders that are chosen and not sealed, by army, as their lists' values. */
const drafts = new Map();
/** Each army's last acknowledged order, until a briefing has caught up with it. */
const acknowledged = new Map();
/** The ids of the orders that this page has replaced. */
const replaced = new Set();
/** Why an order does not count, by army. */
const troubles = new Map();
let draftedFor = "";

const rows = () => [...document.querySelectorAll("li[data-order]")];
const listIn = (row) => row.querySelector("select");
const optionValue = ({ command, to }) => `${command} ${to ?? ""}`;

function present() {
  const { turn, timeline } = document.getElementById("orders")?.dataset ?? {};
  return { turn: Number(turn), timeline: Number(timeline) };
}

const isPresent = ({ turn, timeline }) => turn === present().turn && timeline === present().timeline;

/** The army's newest order that is not a draft. */
function latest(row) {
  const { army, id, order } = row.dataset;
  const sending = unsent.orders.findLast(({ action }) => action.army === army && isPresent(action))?.action;
  const own = acknowledged.get(army);
  if (own && !(isPresent(own) && replaced.has(id || null))) acknowledged.delete(army);
  const ahead = sending ?? acknowledged.get(army);
  return ahead ? { id: ahead.id, value: optionValue(ahead), sending: true } : { id: id || null, value: order };
}

function choose(row) {
  const [army, { value }] = [row.dataset.army, listIn(row)];
  if (!value || value === latest(row).value) drafts.delete(army);
  else drafts.set(army, value);
  draw();
}

function seal() {
  for (const row of rows().filter(({ dataset }) => drafts.has(dataset.army))) {
    const { army } = row.dataset;
    const [command, to] = drafts.get(army).split(" ");
    const order = { army, command, to: to || null, replaces: latest(row).id };
    unsent.add({ id: newActionId(), type: "order", ...present(), ...order });
  }
  drafts.clear();
  troubles.clear();
  draw();
  setTimeout(draw, SLOW_AFTER + 50);
}

function onAnswer(action, outcome) {
  const { receipt, refusal } = outcome;
  if (receipt) {
    acknowledged.set(action.army, action);
    replaced.add(action.replaces);
    troubles.delete(action.army);
    if (!unsent.orders.length && !troubles.size) toast("Sealed.");
  }
  if (refusal) noteTrouble(action.army, `The order was not taken. ${refusal.message}`);
  draw();
}

function noteTrouble(army, text) {
  const name = rows().find(({ dataset }) => dataset.army === army)?.dataset.name;
  troubles.set(army, name ? `${name}: ${text}` : text);
  toast(troubles.get(army), { refused: true });
}

/** A bell, a rewind or a result can take away what a draft was chosen from. */
function dropOutdatedDrafts() {
  const now = JSON.stringify(present());
  if (now !== draftedFor) troubles.clear();
  for (const [army, value] of drafts) {
    const list = rows()
      .find(({ dataset }) => dataset.army === army)
      ?.querySelector("select");
    if (now === draftedFor && [...(list?.options ?? [])].some((option) => option.value === value)) continue;
    drafts.delete(army);
    noteTrouble(army, "The order that you chose was not sealed in time.");
  }
  draftedFor = now;
}

function drawRow(row) {
  const [draft, { value, sending }] = [drafts.get(row.dataset.army), latest(row)];
  const [list, delivery] = [listIn(row), row.querySelector("p.delivery")];
  if (list) list.value = draft ?? value;
  if (!delivery) return [];
  delivery.textContent = draft ? "Not sealed yet" : "Sending…";
  delivery.hidden = !(draft || sending);
  const [command, to] = (draft ?? value).split(" ");
  return [{ start: row.dataset.province, to, captures: command.startsWith("capture"), sealed: delivery.hidden }];
}

function drawTrouble() {
  const [first] = unsent.orders;
  const slow = first && Date.now() - first.since >= SLOW_AFTER;
  const advice = slow ? [first.trouble ?? "", "Not through yet. Keep this page open, and it keeps trying."] : [];
  const notice = document.getElementById("order-trouble");
  if (!notice) return;
  notice.textContent = [...troubles.values(), ...advice].join(" ").trim();
  notice.hidden = !notice.textContent;
}

function draw() {
  dropOutdatedDrafts();
  const arrows = rows().flatMap(drawRow);
  drawTrouble();
  document.getElementById("seal-bar").hidden = !drafts.size;
  document.getElementById("seal").textContent = `Seal ${drafts.size} order${drafts.size === 1 ? "" : "s"}`;
  document.querySelector("war-map#map")?.showOrders(arrows);
}

const unsent = new UnsentOrders(onAnswer);
askBeforeLeaving(unsent);
document.addEventListener("change", ({ target }) => target.matches("#orders select") && choose(target.closest("li")));
document.getElementById("seal").addEventListener("click", seal);
document.getElementById("discard").addEventListener("click", () => {
  drafts.clear();
  draw();
});
addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
document.addEventListener("briefed", draw);
draw();

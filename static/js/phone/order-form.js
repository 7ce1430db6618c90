// Takes the orders for all of a player's armies, shows them as arrows, and seals them together.
// Each row has a list of orders, or for a Warlord with no map, an <order-picker>.

import { confirmed, forgetRefusal, toast } from "../feedback.js";
import "../map/war-map.js";
import { keepInHistory } from "../kept.js";
import { newActionId } from "../send.js";
import { askBeforeLeaving } from "./leaving.js";
import "./order-picker.js";
import { drawReceipt, SLOW_AFTER } from "./order-receipt.js";
import { UnsentOrders } from "./unsent-orders.js";

/** The orders that are chosen and not sealed, by army. An order is a value such as "move ford". */
const drafts = new Map(history.state?.drafts);
/** Each army's last acknowledged order, until a briefing has caught up with it. */
const acknowledged = new Map();
/** The ids of the orders that this page has replaced. */
const replaced = new Set();
/** The last order of each army that does not count, and why. */
const troubles = new Map();
/** What the server held for each army when it was last drawn. */
const sealed = new Map();
let draftedFor = history.state?.draftedFor;

const rows = () => [...document.querySelectorAll("li[data-order]")];
const rowOf = (army) => rows().find(({ dataset }) => dataset.army === army);
const listIn = (row) => row?.querySelector("select");
const pickerIn = (row) => row?.querySelector("order-picker");
const valueFor = (order) => `${order.command} ${order.to ?? ""}`;

function present() {
  const { turn, timeline } = document.getElementById("orders")?.dataset ?? {};
  return { turn: Number(turn), timeline: Number(timeline) };
}

const isPresent = ({ turn, timeline }) => turn === present().turn && timeline === present().timeline;

/** What the server holds for the row's army. */
function stored({ dataset }) {
  const own = acknowledged.get(dataset.army);
  if (own && isPresent(own) && replaced.has(dataset.id ?? null)) return own;
  acknowledged.delete(dataset.army);
  return { ...dataset, id: dataset.id ?? null };
}

/** The army's newest order that is not a draft. */
function latest(row) {
  const sending = unsent.orders.findLast(({ action }) => action.army === row.dataset.army && isPresent(action));
  return sending ? { id: sending.action.id, order: valueFor(sending.action) } : stored(row);
}

function choose(row, value) {
  if (!value || value === latest(row).order) drafts.delete(row.dataset.army);
  else drafts.set(row.dataset.army, value);
}

function seal() {
  forgetRefusal();
  for (const [army, value] of drafts) {
    const [command, to] = value.split(" ");
    const order = { army, command, to: to || null, replaces: latest(rowOf(army)).id };
    unsent.add({ id: newActionId(), type: "order", ...present(), ...order });
    troubles.delete(army);
  }
  if (rows().some(pickerIn)) scrollTo(0, 0);
  discard();
  setTimeout(draw, SLOW_AFTER + 50);
}

function discard() {
  drafts.clear();
  for (const row of rows()) pickerIn(row)?.reset();
  draw();
}

function onAnswer(action, outcome) {
  const { receipt, refusal } = outcome;
  if (receipt) {
    acknowledged.set(action.army, { ...action, order: valueFor(action), at: receipt.at });
    replaced.add(action.replaces);
    troubles.delete(action.army);
    if (!unsent.orders.length && !troubles.size && rows().some(listIn)) toast("Sealed.");
  }
  if (refusal) noteTrouble(action.army, action.turn, valueFor(action), `was not taken. ${refusal.message}`);
  draw();
}

function nameOf(army, order, inAList) {
  const picker = pickerIn(rowOf(army));
  return picker ? `“${picker.describe(order)}”` : inAList;
}

function noteTrouble(army, turn, order, why) {
  const [row, text] = [rowOf(army), `${nameOf(army, order, "The order")} ${why}`];
  troubles.set(army, { turn, order, text });
  if (!pickerIn(row)) toast(row ? `${row.dataset.name}: ${text}` : text, { refused: true });
}

/** It is worth reading into the next turn, since the bell may be its very cause. */
function troubleOf(row) {
  const trouble = troubles.get(row.dataset.army);
  const sealedAnyway = trouble?.turn === present().turn && trouble.order === stored(row).order;
  return !trouble || sealedAnyway || present().turn > trouble.turn + 1 ? "" : trouble.text;
}

/** A bell, a rewind or a result can take away what a draft was chosen from. */
function dropOutdatedDrafts() {
  const sameTurn = draftedFor && isPresent(draftedFor);
  for (const [army, value] of drafts) {
    const row = rowOf(army);
    const offered = pickerIn(row)?.offers(value) ?? [...(listIn(row)?.options ?? [])].some((o) => o.value === value);
    if (sameTurn && offered) continue;
    drafts.delete(army);
    const [{ turn }, kept] = [draftedFor, sealed.get(army)];
    const instead = kept ? `, so ${nameOf(army, kept, "the one before it")} counts` : "";
    noteTrouble(army, turn, value, `was not sealed in time for turn ${turn}${instead}.`);
  }
  if (!sameTurn) for (const row of rows()) pickerIn(row)?.reset();
  draftedFor = present();
}

/** Gives the row's arrow. */
function drawRow(row) {
  const [{ army, province }, { order }, picker] = [row.dataset, latest(row), pickerIn(row)];
  if (picker) choose(row, picker.follow(order));
  const draft = drafts.get(army);
  if (listIn(row)) listIn(row).value = draft ?? order;
  const sending = unsent.orders.filter(({ action }) => action.army === army);
  const written = (sending.length ? valueFor(sending.at(-1).action) : order) || "";
  const status = { turn: present().turn, stored: stored(row), sending, draft, trouble: troubleOf(row) };
  sealed.set(army, status.stored.order);
  drawReceipt(row, { ...status, written: picker?.describe(written) });
  const [command, to] = (draft ?? order).split(" ");
  return { start: province, to, captures: command.startsWith("capture"), sealed: !draft && !sending.length };
}

function draw() {
  dropOutdatedDrafts();
  const arrows = rows().map(drawRow);
  const [[army, draft] = []] = drafts;
  const named = pickerIn(rowOf(army))?.describe(draft);
  const counted = `Seal ${drafts.size} order${drafts.size === 1 ? "" : "s"}`;
  document.getElementById("seal-bar").hidden = !drafts.size;
  document.body.classList.toggle("unsealed-orders", drafts.size + unsent.orders.length > 0);
  document.getElementById("seal").textContent = named ? `Seal: ${named}` : counted;
  document.querySelector("war-map#map")?.showOrders(arrows);
  // A list's drafts outlast a reload. A picker's would come back with nothing chosen in it.
  keepInHistory({ drafts: rows().some(listIn) ? [...drafts] : [], draftedFor });
  document.dispatchEvent(new Event("orders-drawn"));
}

const unsent = new UnsentOrders(onAnswer);
askBeforeLeaving(unsent);
document.addEventListener("change", ({ target }) => {
  if (target.matches("#orders select")) choose(target.closest("li"), listIn(target.closest("li")).value);
  if (target.closest("#orders")) draw();
});
document.getElementById("seal").addEventListener("click", seal);
document.getElementById("discard").addEventListener("click", async () => {
  if (drafts.size < 2 || (await confirmed(`Discard ${drafts.size} orders that are not sealed?`))) discard();
});
// A scanned dispatch loads the page again, and must not be asked about.
addEventListener("beforeunload", (event) => drafts.size && rows().some(listIn) && event.preventDefault());
document.addEventListener("briefed", draw);
draw();

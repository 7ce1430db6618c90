// Keeps a referee's aim true while others change the page. What they take away leaves a stand-in of
// its own size until this referee has been still, and a control that they move asks before it acts.

import { confirmed } from "../feedback.js";
import { watchControls } from "../moving-controls.js";
import { ownDesk } from "../send.js";

const STILL_FOR = 6000;
const UNSURE_FOR = 6000;
const HELD_OPEN = "[data-steady] > [style]";
/** An item that goes within this time of the reader's own press in it has gone because of that. */
const OWN_FOR = 10_000;

const pressesOnThePage = () => document.getElementById("other-desks")?.dataset.presses.match(/\S+/g) ?? [];

const turnOnThePage = () => document.getElementById("other-desks")?.dataset.turn;

/** The latest change to that item that this referee may know of. */
const toldOf = (id) => document.querySelector(`template[data-in-place-of="${id}"]`);

let turn = turnOnThePage();
let known = new Set(pressesOnThePage());
let byAnother = false;
let ownPress = { at: -Infinity, within: null };
/** The items of each steady list, as they were before the update. */
let before = [];
let stillness;
const standIns = new WeakSet();
const oldChoices = new WeakSet();
const movedAt = new WeakMap();

function noteItems() {
  for (const choice of document.querySelectorAll("[data-steady] label")) oldChoices.add(choice);
  before = [...document.querySelectorAll("[data-steady]")].map((list) => ({
    list,
    items: [...list.children].map((item) => {
      const pressed = item.contains(ownPress.within) && performance.now() - ownPress.at < OWN_FOR;
      return {
        item,
        id: item.id,
        height: item.getBoundingClientRect().height,
        pressed,
        held: item.matches(HELD_OPEN),
        lastTold: toldOf(item.id)?.innerHTML,
      };
    }),
  }));
  for (const { items } of before) for (const { item } of items) if (standIns.has(item)) item.remove();
}

function standInFor({ id, height, item, lastTold }) {
  const standIn = Object.assign(document.createElement(item.localName), { className: "stand-in stack tight" });
  const told = toldOf(id);
  if (told && told.innerHTML !== lastTold) standIn.append(told.content.cloneNode(true));
  else if (id.startsWith("battle-")) standIn.textContent = "This battle is over.";
  else standIn.textContent = byAnother ? "Another referee has seen to this." : "This needs you no more.";
  standIn.dataset.was = id;
  standIn.style.height = `${height}px`;
  standIns.add(standIn);
  return standIn;
}

function keepPlaces() {
  const presses = pressesOnThePage();
  byAnother = presses.some((press) => !known.has(press) && !press.startsWith(ownDesk()));
  known = new Set(presses);
  const sameTurn = turn === turnOnThePage();
  turn = turnOnThePage();
  for (const { list, items } of before) {
    items.forEach((was, index) => {
      const old = standIns.has(was.item);
      const id = old ? was.item.dataset.was : was.id;
      const kept = old ? sameTurn && !was.pressed : byAnother || (list.dataset.steady === "always" && !was.pressed);
      if (!old && was.item.isConnected && sameTurn && (byAnother || was.held) && !was.pressed) holdOpen(was);
      if (!id || !was.height || !kept || document.getElementById(id)) return;
      list.insertBefore(old ? was.item : standInFor(was), list.children[index] ?? null);
      if (!old) waitForStillness();
    });
  }
}

/** An item that shrinks keeps its height, so that what is below it does not slide. */
function holdOpen({ item, height }) {
  if (item.getBoundingClientRect().height >= height) return;
  item.style.minHeight = `${height}px`;
  waitForStillness();
}

function waitForStillness() {
  clearTimeout(stillness);
  stillness = setTimeout(closeUp, STILL_FOR);
}

function closeUp() {
  const guardMovedControls = watchControls();
  for (const standIn of document.querySelectorAll(".stand-in")) standIn.remove();
  for (const item of document.querySelectorAll(HELD_OPEN)) item.removeAttribute("style");
  byAnother = false;
  guardMovedControls();
}

/** A choice sends nothing, so it is asked about only where it has taken the place of something else. */
function noteMove({ target }) {
  const inAnOldItem = before.some(({ items }) => items.some(({ item }) => item.contains(target)));
  const hasTakenAPlace = inAnOldItem && !oldChoices.has(target);
  if (byAnother && (hasTakenAPlace || !target.matches("label"))) movedAt.set(target, performance.now());
}

async function askIfUnsure(event) {
  const button = event.target.closest("button, label.chip");
  // A choice sends nothing, so what then becomes of its item is not the reader's doing.
  if (!button?.closest("dialog")) ownPress = { at: performance.now(), within: event.target.closest("button") };
  const sends = button?.dataset.act ?? (button?.type !== "button" && button?.form?.dataset.act);
  const unsure = performance.now() - (movedAt.get(button) ?? -Infinity) < UNSURE_FOR;
  if (!sends || !unsure || !event.isTrusted || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const [label, meant] = [button.textContent.trim(), button.dataset.act];
  const about = button.closest("[aria-label]")?.getAttribute("aria-label");
  const question = `Another referee has just changed this page. Did you mean “${label}”${about ? ` (${about})` : ""}?`;
  if ((await confirmed(question)) && button.isConnected && button.dataset.act === meant) button.click();
}

document.addEventListener("morphing", noteItems);
document.addEventListener("briefed", keepPlaces);
document.addEventListener("moved", noteMove);
document.addEventListener("click", askIfUnsure, { capture: true });
for (const stir of ["pointermove", "pointerdown", "keydown", "scroll"])
  addEventListener(stir, () => document.querySelector(HELD_OPEN) && waitForStillness(), { passive: true });

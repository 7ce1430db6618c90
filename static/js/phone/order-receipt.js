// Says what has become of one army's order. It says "sealed" only on the server's word.

import { timeOfDay } from "../local-time.js";

export const SLOW_AFTER = 4000;

const LATE = "The order came too late, and counts for nothing.";
const SLOW = "Not through yet. Keep this page open and it keeps trying, but";

/** What an event `says` of an order on paper is in the form's attributes. */
function statusOf({ turn, stored, sending, draft, trouble, written }, says) {
  if (sending.length) {
    const slow = Date.now() - sending[0].since >= SLOW_AFTER;
    const advice = `${sending[0].trouble ?? ""} ${SLOW} ${says.handItIn}.`.trim();
    return { state: "sending", delivery: "Sending…", advice: slow ? advice : "" };
  }
  // A list shows its draft in place of the sealed order.
  if (draft && written === undefined) return { state: "draft", delivery: "Not sealed yet", advice: trouble };
  const spoiled = { late: LATE, unreadable: says.unreadable }[stored.spoiled];
  if (!stored.order) return { state: "unsent", delivery: "Not sent", advice: trouble || spoiled };
  const how = stored.source === "card" ? `, ${says.fromAReferee}` : "";
  return { state: "sealed", delivery: `Sealed for turn ${turn} at ${timeOfDay(stored.at)}${how}`, advice: trouble };
}

/** Only a receipt beside an <order-picker> is told what is `written`. */
export function drawReceipt(row, order) {
  const receipt = row.querySelector("order-receipt");
  if (!receipt) return;
  if (!receipt.firstChild)
    receipt.innerHTML = '<div><h2 class="written"></h2><p class="delivery"></p><p class="advice bad"></p></div>';
  const says = row.closest("#orders").dataset;
  const status = { ...statusOf(order, says), written: order.written || `Your order for turn ${order.turn}` };
  const idle = "over" in receipt.dataset || (status.state === "unsent" && !row.querySelector("[offer]"));
  receipt.hidden = idle && status.state !== "sending" && !status.advice;
  receipt.firstChild.dataset.state = status.state;
  for (const part of ["written", "delivery", "advice"]) {
    const element = receipt.querySelector(`.${part}`);
    if (element.textContent !== (status[part] ?? "")) element.textContent = status[part] ?? "";
  }
}

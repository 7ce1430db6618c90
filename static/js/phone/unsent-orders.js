// Keeps orders until the server answers, through a reload, and sends them one at a time.

import { wait } from "../requests.js";
import { sendAction } from "../send.js";

/** @import { Outcome } from "../send.js" */

/**
 * @typedef {{ id: string, turn: number, timeline: number, replaces: string | null }} OrderAction
 * @typedef {{ action: OrderAction, since: number, trouble?: string }} UnsentOrder
 */

// Phones hold orders under this key, and as `letters`, so neither name may change.
const KEY = `outbox:${document.body.dataset.actUrl}`;

function stored() {
  try {
    const { format, letters } = JSON.parse(localStorage.getItem(KEY));
    return format === 1 ? letters : [];
  } catch {
    return [];
  }
}

export class UnsentOrders {
  /** @type {UnsentOrder[]} */
  orders = stored();
  #sending = false;
  #report;

  /** @param {(action: OrderAction, outcome: Outcome) => void} report Hears of every try. */
  constructor(report) {
    this.#report = report;
    this.#sendAll();
  }

  add(action) {
    this.orders.push({ action, since: Date.now() });
    this.#store();
    this.#sendAll();
  }

  async #sendAll() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.orders.length) {
      const [order] = this.orders;
      const outcome = await sendAction(order.action);
      const settled = outcome.receipt || outcome.refusal;
      order.trouble = outcome.trouble?.message;
      if (settled) this.orders.shift();
      // The next order was written to replace this one, which the server will never hold.
      const next = outcome.refusal && this.orders[0]?.action;
      if (next?.replaces === order.action.id) next.replaces = order.action.replaces;
      this.#store();
      this.#report(order.action, outcome);
      if (!settled) await wait(700);
    }
    this.#sending = false;
  }

  #store() {
    try {
      localStorage.setItem(KEY, JSON.stringify({ format: 1, letters: this.orders }));
    } catch {
      // Storage is off or full. The order is still sent for as long as the page stays open.
    }
  }
}

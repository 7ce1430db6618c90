// Keeps orders until the server answers, through a reload, and sends them one at a time.

import { wait } from "../requests.js";
import { sendAction } from "../send.js";

/** @import { Outcome } from "../send.js" */

/**
 * @typedef {{ id: string, army?: string, command?: string, to?: string, turn: number, timeline: number, replaces: string | null }} OrderAction
 * @typedef {{ action: OrderAction, since: number, trouble?: string }} UnsentOrder
 */

// Phones hold orders under this key, and as `letters`, so neither name may change.
const KEY = `outbox:${document.body.dataset.actUrl}`;

function stored() {
  try {
    const { format, letters } = JSON.parse(localStorage.getItem(KEY));
    return format === 1 ? letters : null;
  } catch {
    return null;
  }
}

/** Another page of the same seat may be sending them too, so each change starts from storage. */
export class UnsentOrders {
  /** @type {UnsentOrder[]} */
  orders = stored() ?? [];
  #sending = false;
  #report;
  #storageWorks = true;

  /** @param {(action: OrderAction | null, outcome: Outcome) => void} report Hears of every try. */
  constructor(report) {
    this.#report = report;
    this.#sendAll();
    // Back may bring this page out of the cache, after another has taken or sent orders.
    for (const moment of ["pageshow", "storage"]) addEventListener(moment, () => this.#catchUp());
  }

  add(action) {
    this.#change((orders) => [...orders, { action, since: Date.now() }]);
    this.#sendAll();
  }

  #catchUp() {
    if (this.#storageWorks) this.orders = stored() ?? this.orders;
    this.#report(null, {});
    this.#sendAll();
  }

  async #sendAll() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.orders.length) {
      const { action } = this.orders[0];
      const outcome = await sendAction(action);
      this.#change((orders) => after(orders, action, outcome));
      this.#report(action, outcome);
      if (!outcome.receipt && !outcome.refusal) await wait(700);
    }
    this.#sending = false;
  }

  #change(change) {
    this.orders = change((this.#storageWorks && stored()) || this.orders);
    try {
      localStorage.setItem(KEY, JSON.stringify({ format: 1, letters: this.orders }));
    } catch {
      // Storage is off or full. The order is still sent for as long as the page stays open.
      this.#storageWorks = false;
    }
  }
}

/**
 * The orders that are left after one try of `action`.
 * @param {UnsentOrder[]} orders
 * @param {OrderAction} action
 * @param {Outcome} outcome
 */
function after(orders, action, outcome) {
  const { receipt, refusal, trouble } = outcome;
  const tried = (order) => order.action.id === action.id;
  if (!receipt && !refusal)
    return orders.map((order) => (tried(order) ? { ...order, trouble: trouble?.message } : order));
  // The next order was written to replace this one, which the server will never hold.
  for (const { action: next } of refusal ? orders : []) {
    if (next.replaces === action.id) next.replaces = action.replaces;
  }
  return orders.filter((order) => !tried(order));
}

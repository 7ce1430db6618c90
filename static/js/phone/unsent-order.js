// Orders that the server has not answered yet. They outlive a reload, and go one at a time.

import { wait } from "../requests.js";
import { sendAction } from "../send.js";

const KEY = `outbox:${document.body.dataset.actUrl}`;

function stored() {
  try {
    const { format, letters } = JSON.parse(localStorage.getItem(KEY));
    return format === 1 ? letters : [];
  } catch {
    return [];
  }
}

export class Outbox {
  /** Each letter is { action, since }, and has the server's { trouble } if it named any. */
  letters = stored();
  #sending = false;
  #report;

  /** `report(action, answer)` hears of every try. */
  constructor(report) {
    this.#report = report;
    this.#drain();
  }

  add(action) {
    this.letters.push({ action, since: Date.now() });
    this.#store();
    this.#drain();
  }

  async #drain() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.letters.length) {
      const [letter] = this.letters;
      const answer = await sendAction(letter.action);
      const settled = answer.receipt || answer.refusal;
      letter.trouble = answer.trouble?.message;
      if (settled) this.letters.shift();
      // The next order was written to replace this one, which the server will never hold.
      const next = answer.refusal && this.letters[0]?.action;
      if (next?.replaces === letter.action.id) next.replaces = letter.action.replaces;
      this.#store();
      this.#report(letter.action, answer);
      if (!settled) await wait(700);
    }
    this.#sending = false;
  }

  #store() {
    try {
      localStorage.setItem(KEY, JSON.stringify({ format: 1, letters: this.letters }));
    } catch {
      // Storage is off or full. The order is still sent for as long as the page stays open.
    }
  }
}

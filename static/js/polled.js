// <polled-part src> shows a piece of HTML that changes too often to be part of a briefing.
// While the server does not answer, it shows its `data-unanswered`, if it has one.

import { getText, wait } from "./requests.js";

const EVERY = 2000;
const PATIENCE = 10_000;

class PolledPart extends HTMLElement {
  #html = "";
  #polling = false;

  async connectedCallback() {
    if (this.#polling) return;
    this.#polling = true;
    while (this.isConnected) {
      const html = (await getText(this.getAttribute("src"), { timeout: PATIENCE })) ?? this.dataset.unanswered;
      if (html && html !== this.#html) this.innerHTML = this.#html = html;
      await wait(EVERY);
    }
    this.#polling = false;
  }
}

customElements.define("polled-part", PolledPart);

// <finish-advice> proposes the turns that end by the referee's time, and warns once the war will miss it.

import { act } from "../actions.js";
import { timeOfDay } from "../local-time.js";
import { serverNow } from "../server-time.js";

const MOST_TURNS = 200;

class FinishAdvice extends HTMLElement {
  static observedAttributes = ["by", "turn", "turns", "turn-seconds", "deadline", "seconds-left"];

  #words = document.createElement("p");
  #button = document.createElement("button");

  connectedCallback() {
    this.replaceChildren(this.#words, this.#button);
    this.draw();
  }

  attributeChangedCallback() {
    queueMicrotask(() => this.draw());
  }

  draw() {
    const [turn, turns, length, left] = ["turn", "turns", "turn-seconds", "seconds-left"].map((name) =>
      Number(this.getAttribute(name)),
    );
    const by = Date.parse(this.getAttribute("by"));
    const bell = Date.parse(this.getAttribute("deadline")) || serverNow() + 1000 * left;
    const endOf = (last) => bell + (last - turn) * length * 1000;
    const fitting = Math.min(MOST_TURNS, Math.max(1, turn, turn + Math.floor((by - bell) / 1000 / length)));
    const [late, time] = [endOf(turns) > by, (moment) => timeOfDay(moment, "minutes")];
    this.classList.toggle("need", late);
    this.classList.toggle("quiet", turn > 0 && !late);
    this.#words.textContent = `${turn ? "The war" : "Started now, the war"} ends at about ${time(endOf(turns))}, ${late ? "after" : "in time for"} ${time(by)}.`;
    const past = !turn && by < serverNow();
    if (past) this.#words.textContent = `${time(by)} has passed. Set a later time.`;
    this.#button.hidden = past || fitting === turns;
    this.#button.textContent = `Play ${fitting} turn${fitting === 1 ? "" : "s"}, to ${time(endOf(fitting))}`;
    this.#button.onclick = () => act({ type: "configure", turns: fitting });
  }
}

customElements.define("finish-advice", FinishAdvice);

setInterval(() => {
  for (const advice of document.querySelectorAll("finish-advice")) /** @type {FinishAdvice} */ (advice).draw();
}, 10_000);

// Lights the chosen troop's squares and targets, and turns taps into its move.
// An unlit square is sent too, so that the server names the rule and offers the override.

import { openSheet } from "./sheets.js";

export class TerraOrders extends HTMLElement {
  #troop = null;
  #stop = null;
  #chosenOn = null;

  get #table() {
    return this.closest(".terra");
  }

  get #token() {
    return this.#table.querySelector(`.token[data-ref="${this.#troop}"][data-plans]`);
  }

  get #plans() {
    return JSON.parse(this.#token.dataset.plans);
  }

  /** Where the troop stands, or the square on which it is about to attack. */
  get #plan() {
    return this.#plans.find((plan) => plan.square === this.#stop) ?? this.#plans[0];
  }

  /** The rival is offered even behind defenders, since a flying troop may override them. */
  get #offered() {
    const { square, targets } = this.#plan;
    const atGoal = "goal" in this.#square(square).dataset;
    return new Set(atGoal ? [...targets, Number(this.dataset.rival)] : targets);
  }

  /** It has moved since it was chosen, and can do no more. */
  get #isSpent() {
    const [here, ...onward] = this.#plans;
    return here.square !== this.#chosenOn && !onward.length && !this.#offered.size;
  }

  /** Tells whether the tap was used. */
  tap(square) {
    const token = square.querySelector(".token");
    if (token?.dataset.plans) {
      const ref = Number(token.dataset.ref);
      this.#choose(ref === this.#troop ? null : ref);
    } else if (!this.#token || token?.matches(":not(.far)")) {
      this.#choose(null);
      return false;
    } else if (token) {
      this.aimAt(Number(token.dataset.ref));
    } else {
      this.#goTo(Number(square.dataset.square));
    }
    return true;
  }

  aimAt(target) {
    const safestFirst = this.#plans.sort((a, b) => a.threats - b.threats);
    const approach = safestFirst.find((plan) => plan.targets.includes(target));
    if (!approach || this.#plan.targets.includes(target)) this.#send(this.#plan.square, target);
    else this.#choose(this.#troop, approach.square);
  }

  draw() {
    for (const marked of this.#table.querySelectorAll("[data-mark]")) delete marked.dataset.mark;
    if (!this.#token || this.#isSpent) {
      this.#troop = this.#stop = null;
      this.replaceChildren();
      return;
    }
    for (const plan of this.#plans) this.#mark(plan.square, plan.threats ? "fight" : "go");
    this.#mark(this.#plan.square, "stop");
    this.#mark(this.#plans[0].square, "chosen");
    for (const ref of this.#plan.targets) this.#piece(ref).dataset.mark = "target";
    this.replaceChildren(this.#advice(), this.#buttons());
  }

  #choose(troop, stop = null) {
    this.#troop = troop;
    this.#stop = stop;
    this.#chosenOn = this.#token && this.#plans[0].square;
    this.draw();
  }

  #goTo(square) {
    const plan = this.#plans.find((each) => each.square === square);
    // A second tap tries the square with no attack, as a card may allow.
    if (plan?.threats && square !== this.#stop) this.#choose(this.#troop, square);
    else this.#send(square, null);
  }

  #send(to, target) {
    const detail = { type: "march", troop: this.#troop, to, target };
    this.dispatchEvent(new CustomEvent("move", { bubbles: true, detail }));
    this.#choose(this.#troop);
  }

  #advice() {
    const { threats, targets } = this.#plan;
    const advice = document.createElement("p");
    advice.setAttribute("role", "status");
    advice.append(clipped(this.#token.dataset.name));
    const all = threats === 2 ? "both" : `all ${threats}`;
    if (threats > 1) advice.append(` strikes one, and ${all} strike back.`);
    else if (this.#stop !== null) advice.append(" moves there and attacks.");
    else advice.append(`: tap a lit square${targets.length ? " or a target" : ""}.`);
    return advice;
  }

  #buttons() {
    const { square, threats, targets } = this.#plan;
    const row = document.createElement("div");
    row.className = "deeds";
    row.append(button("Back", () => this.#choose(null)));
    if (this.#stop === null) {
      row.append(button("Details", () => openSheet(this.#table, `troop-${this.#troop}`)));
    } else if (!threats) {
      row.append(button("Only move", () => this.#send(square, null)));
    }
    for (const ref of this.#offered) {
      const attack = button("Attack ", () => this.#send(square, ref));
      attack.append(clipped(this.#piece(ref).dataset.name));
      attack.classList.toggle("danger", targets.includes(ref));
      row.append(attack);
    }
    return row;
  }

  #square(square) {
    return this.#table.querySelector(`[data-square="${square}"]`);
  }

  #piece(ref) {
    return this.#table.querySelector(`[data-ref="${ref}"]`);
  }

  #mark(square, mark) {
    this.#square(square).dataset.mark = mark;
  }
}

function clipped(name) {
  return Object.assign(document.createElement("span"), { className: "clipped", textContent: name });
}

function button(text, act) {
  const made = document.createElement("button");
  made.textContent = text;
  made.addEventListener("click", act);
  return made;
}

customElements.define("terra-orders", TerraOrders);
document.addEventListener("game:drawn", ({ target }) => target.querySelector("terra-orders")?.draw());

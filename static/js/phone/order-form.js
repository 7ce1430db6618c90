// <order-form> takes a Warlord's order and seals it. Its attributes say what the server holds and allows.

import { newActionId } from "../send.js";
import { narrow } from "./finding.js";
import { askBeforeLeaving } from "./leaving.js";
import { orderStatus, SLOW_AFTER } from "./order-status.js";
import { UnsentOrders } from "./unsent-orders.js";

const parts = document.querySelector("template#order-form-parts");
const moves = (command) => command === "move" || command === "capture_move";

class OrderForm extends HTMLElement {
  static observedAttributes = ["turn", "timeline", "offer", "near", "asked", "data-id"];

  #form;
  /** @type {UnsentOrders} */
  #unsent;
  #drawnFor;
  /** The last dispatch that filled the form in. */
  #filledFrom;
  #changing = false;
  /** The last order that was refused, with the server's `message`. */
  #refused;
  /** The last order that was acknowledged, until a briefing has caught up with it. */
  #acknowledged;
  /** The ids of the orders that this page has replaced. */
  #replaced = new Set();

  connectedCallback() {
    if (this.#form) return;
    this.append(parts.content.cloneNode(true));
    this.#form = this.querySelector("form");
    this.#unsent = new UnsentOrders((action, outcome) => this.#onAnswer(action, outcome));
    askBeforeLeaving(this.#unsent);
    this.addEventListener("change", () => this.#draw());
    this.addEventListener("submit", (event) => this.#seal(event));
    this.addEventListener("pick", ({ detail }) => {
      this.#form.elements.to.value = detail.province;
      this.#draw();
    });
    this.querySelector(".find").addEventListener("input", () => this.#find());
    this.querySelector(".find").addEventListener("keydown", (event) => {
      // Enter would seal the order, before its reader has seen which province was found.
      if (event.key !== "Enter") return;
      event.preventDefault();
      event.target.blur();
    });
    this.querySelector(".change").addEventListener("click", () => {
      this.#changing = !this.#changing;
      this.#draw();
    });
    // A page that is opened again does not ask for an order that is sealed already.
    if (this.dataset.id) this.#filledFrom = this.getAttribute("asked");
    this.#draw();
  }

  attributeChangedCallback() {
    // A briefing changes several attributes, and they only make sense together.
    if (this.#form) queueMicrotask(() => this.#draw());
  }

  get #current() {
    return { turn: Number(this.getAttribute("turn")), timeline: Number(this.getAttribute("timeline")) };
  }

  get #storedOrder() {
    const briefed = this.dataset.id ? { ...this.dataset } : null;
    const own = this.#acknowledged;
    const behind = own && this.#isCurrent(own) && this.#replaced.has(briefed?.id ?? null);
    if (!behind) this.#acknowledged = null;
    return behind ? own : briefed;
  }

  #isCurrent({ turn, timeline }) {
    return turn === this.#current.turn && timeline === this.#current.timeline;
  }

  #chosen() {
    const { command, to } = Object.fromEntries(new FormData(this.#form));
    return { command, to: moves(command) ? to : null };
  }

  #describe({ command, to }) {
    const name = (field, value) => [...this.#form.elements[field]].find((input) => input.value === value)?.dataset.name;
    return name("command", command) + (moves(command) ? ` to ${name("to", to)}` : "");
  }

  #seal(event) {
    event.preventDefault();
    const order = this.#chosen();
    if (!order.command || order.to === undefined) return;
    const unanswered = this.#unsent.orders.map((each) => each.action);
    const previous = unanswered.filter((each) => this.#isCurrent(each)).at(-1) ?? this.#storedOrder;
    const replaces = previous?.id ?? null;
    this.#unsent.add({
      id: newActionId(),
      type: "order",
      army: this.getAttribute("army"),
      ...this.#current,
      ...order,
      replaces,
    });
    this.#refused = null;
    this.#resetForm();
    this.#draw();
    setTimeout(() => this.#draw(), SLOW_AFTER + 50);
    scrollTo(0, 0);
  }

  #onAnswer(action, outcome) {
    const { receipt, refusal } = outcome;
    if (receipt) {
      this.#acknowledged = { ...action, at: receipt.at };
      this.#replaced.add(action.replaces);
      this.#refused = null;
    }
    if (refusal) this.#refused = { ...action, message: refusal.message };
    this.#draw();
  }

  /** A refusal is worth reading into the next turn, since the bell may be its very cause. */
  #refusalText(stored) {
    const refused = this.#refused;
    if (!refused || this.#current.turn > refused.turn + 1) return "";
    const words = this.#describe(refused);
    const sealedAnyway = this.#isCurrent(refused) && stored?.command && this.#describe(stored) === words;
    return sealedAnyway ? "" : `“${words}” was not taken. ${refused.message}`;
  }

  /** One match is chosen at once, and shown on the map. */
  #find() {
    const found = narrow(this.querySelector(".destinations"));
    this.querySelector(".find").scrollIntoView({ block: "start" });
    if (found.length === 1) {
      found[0].checked = true;
      this.#map().closeIn(found[0].value);
    }
    this.#draw();
  }

  /** A dispatch fills the form in once. Its reader still seals it, or chooses otherwise. */
  #fillIn(stored) {
    const asked = this.getAttribute("asked");
    if (!asked || asked === this.#filledFrom) return;
    this.#filledFrom = asked;
    const [, command, to] = asked.split(" ");
    if (stored?.command === command && (stored.to ?? "") === to) return;
    this.#form.reset();
    this.#form.elements.command.value = command;
    if (to) {
      this.#form.elements.to.value = to;
      this.#map().closeIn(to);
    }
    this.#changing = true;
  }

  #resetForm() {
    this.#changing = false;
    this.#form.reset();
  }

  #draw() {
    const current = JSON.stringify(this.#current);
    if (current !== this.#drawnFor) this.#resetForm();
    this.#drawnFor = current;
    const stored = this.#storedOrder;
    this.#fillIn(stored);
    const status = orderStatus({
      turn: this.#current.turn,
      stored,
      unsent: this.#unsent.orders,
      refusal: this.#refusalText(stored),
      describe: (order) => this.#describe(order),
    });
    const offer = this.getAttribute("offer")?.split(" ") ?? [];
    this.#drawReceipt(status, offer.length > 0);
    this.#form.hidden = !offer.length || (status.state !== "unsent" && !this.#changing);
    this.#drawChoices(offer);
  }

  #drawReceipt(status, mayOrder) {
    const receipt = this.querySelector(".receipt");
    receipt.dataset.state = status.state;
    receipt.hidden = !mayOrder && status.state === "unsent" && !status.advice;
    for (const part of ["written", "delivery", "advice"]) {
      const element = receipt.querySelector(`.${part}`);
      if (element.textContent !== status[part]) element.textContent = status[part];
    }
    const change = this.querySelector(".change");
    change.hidden = !mayOrder || status.state === "unsent";
    change.textContent = this.#changing ? "Keep the order" : "Change the order";
  }

  #drawChoices(offer) {
    for (const input of this.#form.elements.command) {
      input.disabled = input.parentElement.hidden = !offer.includes(input.value);
    }
    const near = this.getAttribute("near")?.split(" ") ?? [];
    for (const input of this.#form.elements.to) {
      input.parentElement.classList.toggle("near", near.includes(input.value));
    }
    const order = this.#chosen();
    narrow(this.querySelector(".destinations"));
    this.querySelector(".destinations").hidden = !moves(order.command);
    if (moves(order.command)) this.#map().setAttribute("selected", String(order.to ?? ""));
    const seal = this.querySelector(".sealing");
    seal.hidden = !order.command || order.to === undefined;
    if (!seal.hidden) seal.textContent = `Seal: ${this.#describe(order)}`;
  }

  /** Fetched when first wanted, to keep the first page light. The list works without it. */
  #map() {
    const panel = this.querySelector(".map-panel");
    if (!panel.firstChild) {
      const map = document.createElement("war-map");
      map.setAttribute("src", parts.dataset.map);
      for (const ability of ["pickable", "zoomable"]) map.toggleAttribute(ability, true);
      panel.append(map);
    }
    return panel.querySelector("war-map");
  }
}

customElements.define("order-form", OrderForm);

// <card-picker> offers printed cards by name: those typed on this device, and the club's list.
// See "Printed cards" in docs/games/adding-a-game.md.

import { edit, fieldsOf } from "../forms.js";
import { getJson } from "../requests.js";

const OFFERED = 6;
const REMEMBERED = 500;

/** @typedef {{ form: string, name: string, values: Record<string, unknown> }} Card */
/** @type {Map<string, Card[]>} */
const clubCards = new Map();

const folded = (name) => name.normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();
const keyOf = (card) => `${card.form} ${folded(card.name)}`;

/** @returns {Card[]} The latest first. Each holds only what differs from the club's. */
function typedCards(game) {
  try {
    return JSON.parse(localStorage.getItem(`cards:${game}`)).cards;
  } catch {
    return [];
  }
}

function knownCards(game) {
  const club = new Map(clubCards.get(game).map((card) => [keyOf(card), card]));
  const typed = typedCards(game).map((card) => {
    const values = { ...club.get(keyOf(card))?.values, ...card.values };
    club.delete(keyOf(card));
    return { ...card, values };
  });
  return [...typed.filter((card) => Object.keys(card.values).length), ...club.values()];
}

function remember(game, card) {
  const isSame = (other) => keyOf(other) === keyOf(card);
  const [typed, listed] = [typedCards(game), clubCards.get(game).find(isSame)?.values ?? {}];
  const all = Object.entries({ ...typed.find(isSame)?.values, ...card.values });
  const values = Object.fromEntries(all.filter(([name, value]) => String(listed[name]) !== String(value)));
  const cards = [{ ...card, values }, ...typed.filter((other) => !isSame(other))].slice(0, REMEMBERED);
  try {
    localStorage.setItem(`cards:${game}`, JSON.stringify({ format: 1, cards }));
  } catch {
    // A browser that keeps nothing can still play by the numbers.
  }
}

function flattened(move, prefix = "") {
  return Object.entries(move).flatMap(([key, value]) =>
    value?.constructor === Object ? flattened(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

// A sheet follows a change of kind by showing other fields.
function fill(control, value) {
  edit(control, value);
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

export class CardPicker extends HTMLElement {
  #offers = Object.assign(document.createElement("div"), { className: "row" });

  get #game() {
    return this.closest(".game").id.replace("game-", "");
  }

  get #sheet() {
    return this.closest("form, dialog");
  }

  get #nameField() {
    return this.#sheet.querySelector("input[data-card-name]");
  }

  async connectedCallback() {
    const game = this.#game;
    if (!this.#nameField) this.#addNameField();
    this.append(this.#offers);
    const asked = clubCards.has(game);
    if (!asked) clubCards.set(game, []);
    this.offer();
    if (asked) return;
    clubCards.set(game, (await getJson(this.getAttribute("src")))?.cards ?? []);
    offerEverywhere();
  }

  offer() {
    const wanted = folded(this.#nameField.value);
    const cards = knownCards(this.#game).filter((card) => this.#formFor(card) && folded(card.name).includes(wanted));
    cards.sort((one, other) => Number(folded(other.name) === wanted) - Number(folded(one.name) === wanted));
    this.#offers.replaceChildren(...cards.slice(0, OFFERED).map((card) => this.#button(card)));
  }

  /** Notes the numbers of a move that is being sent from `form`, if the card has been named. */
  learn(form, move) {
    const [name, printed] = [this.#nameField.value.trim(), form.dataset.printed.split(" ")];
    const isPrinted = (field) => printed.some((start) => field.startsWith(start)) && field !== this.#nameField.name;
    // A list is of targets, which differ from one play to the next.
    const values = flattened(move).filter(([field, value]) => isPrinted(field) && !Array.isArray(value));
    if (name) remember(this.#game, { form: form.dataset.card, name, values: Object.fromEntries(values) });
    if (this.contains(this.#nameField)) this.#nameField.value = "";
  }

  #addNameField() {
    const field = Object.assign(document.createElement("input"), { maxLength: 80, autocomplete: "off" });
    field.placeholder = field.ariaLabel = "Card’s name, to pick it next time";
    field.dataset.cardName = "";
    this.append(field);
  }

  /** @returns {HTMLElement | undefined} */
  #formFor(card) {
    return [this.#sheet, ...this.#sheet.querySelectorAll("[data-card]")].find((f) => f.dataset.card === card.form);
  }

  #button(card) {
    const form = this.#formFor(card);
    const button = Object.assign(document.createElement("button"), { type: "button", className: "small" });
    const atOnce = form.dataset.atOnce && JSON.parse(form.dataset.atOnce);
    button.append(Object.assign(document.createElement("span"), { className: "clipped", textContent: card.name }));
    if (atOnce) button.append(` · ${form.dataset.unit} ${Object.values(card.values).join(" ")}`);
    button.toggleAttribute("data-close", Boolean(atOnce));
    button.addEventListener("click", () => (atOnce ? this.#play(form, card, atOnce) : this.#fillIn(form, card)));
    return button;
  }

  #play(form, card, into) {
    this.#nameField.value = card.name;
    const move = form instanceof HTMLFormElement ? fieldsOf(form, { into }) : into;
    form.dispatchEvent(new CustomEvent("move", { bubbles: true, detail: { ...move, ...card.values } }));
    if (form instanceof HTMLFormElement) form.reset();
  }

  #fillIn(form, card) {
    for (const [name, value] of Object.entries(card.values)) {
      if (form.elements[name]) fill(form.elements[name], value);
    }
    fill(this.#nameField, card.name);
  }
}

// Not at once: the button that was tapped must outlast its own click, and a reset comes after its event.
function offerEverywhere() {
  setTimeout(() => {
    for (const picker of document.querySelectorAll("card-picker")) picker.offer();
  });
}

customElements.define("card-picker", CardPicker);
document.addEventListener("input", ({ target }) => target.matches("[data-card-name]") && offerEverywhere());
document.addEventListener("reset", offerEverywhere);
document.addEventListener("game:move", ({ target, detail }) => {
  const form = target.closest("[data-card]");
  if (!form) return;
  (form.querySelector("card-picker") ?? form.closest("dialog").querySelector("card-picker")).learn(form, detail);
  offerEverywhere();
});

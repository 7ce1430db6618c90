// Fills an order card's fields from one typed line. Whatever is in doubt stays empty.

import { toast } from "../feedback.js";
import { markEdited } from "../forms.js";

// Each may be cut short, down to its first letters. The longest comes first.
const COMMANDS = {
  capture_move: /^(cm|c(?:ap\w*)?(?:\s+and\s+|\s*[&+/,]\s*|\s+)m(?:ov?e?)?)(?:\s+|$)/i,
  capture: /^c(?:ap?t?u?r?e?)?(?:\s+|$)/i,
  move: /^m(?:ov?e?)?(?:\s+|$)/i,
  stand: /^s(?:ta?n?d?)?(?:\s+|$)/i,
  return: /^r(?:et?u?r?n?)?(?:\s+|$)/i,
};

/** @typedef {{ line: HTMLInputElement } & Record<"army" | "command" | "to", HTMLSelectElement>} CardFields */

const controlsOf = (form) => /** @type {CardFields} */ (form.elements);
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
const choices = (select) => [...select.options].filter((option) => option.value);
const onlyOne = (options) => (options.length === 1 ? options[0] : undefined);

function byName(options, typed, nameOf = (option) => option.text) {
  const wanted = plain(typed);
  const initials = (name) =>
    name
      .split(/\s+/)
      .map((word) => plain(word)[0])
      .join("");
  const fits = [
    (name) => plain(name) === wanted,
    (name) => plain(name).startsWith(wanted),
    (name) => initials(name) === wanted,
  ];
  const matches = fits.map((fit) => options.filter((option) => wanted && fit(nameOf(option))));
  return onlyOne(matches.find((found) => found.length) ?? []);
}

/** A faction's name may hold digits too, so each number in the line is tried as the army's. */
function armyAndRest(line, select) {
  const readings = [...line.matchAll(/\d+/g)].map(({ 0: number, index }) => {
    const numbered = choices(select).filter((option) => option.text.endsWith(` ${number}`));
    const option = byName(numbered, line.slice(0, index), ({ text }) => text.replace(/ \d+$/, ""));
    return { id: option?.value, rest: line.slice(index + number.length).trim() };
  });
  return readings.find(({ id, rest }) => id && !/^\d/.test(rest)) ?? { id: undefined, rest: readings[0]?.rest ?? "" };
}

function read(line, { army, to }) {
  const { id, rest } = armyAndRest(line, army);
  const [command, spelling] = Object.entries(COMMANDS).find(([, each]) => each.test(rest)) ?? [];
  const place = command
    ? rest
        .replace(spelling, "")
        .replace(/^to\s+/i, "")
        .trim()
    : "";
  const fields = {
    army: id,
    command,
    to: byName(choices(to), place)?.value,
  };
  return { fields, place };
}

/** Why the card cannot be sealed as it stands, if it cannot. */
function whyIncomplete({ command, to }, place) {
  if (!command.value.includes("move")) {
    return place || to.value ? "Only a move names a province. For both, the command is cm." : "";
  }
  if (to.value) return "";
  return place ? `No single province fits “${place}”.` : "A move needs a province.";
}

document.addEventListener("input", ({ target: { form, name, value } }) => {
  if (!form?.matches(".card-entry")) return;
  const controls = controlsOf(form);
  const { fields = {}, place = "" } = name === "line" ? read(value, controls) : {};
  for (const [field, chosen] of Object.entries(fields)) {
    controls[field].value = chosen ?? "";
    markEdited(controls[field]);
  }
  controls.line.setCustomValidity(whyIncomplete(controls, place));
});

document.addEventListener("acted", ({ target: form, detail: { fields } }) => {
  if (!form.matches(".card-entry")) return;
  const { army, line } = controlsOf(form);
  const chosen = choices(army).find((option) => option.value === fields.army);
  toast(`The ${form.dataset.called} of ${chosen.text} is sealed.`);
  if (matchMedia("(pointer: fine)").matches) line.focus();
});

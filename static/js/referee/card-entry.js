// Fills an order card's fields from one typed line. Whatever is in doubt stays empty.

import { toast } from "../feedback.js";
import { markEdited } from "../forms.js";

const LINE = /^\s*(?<faction>.*?)\s*(?<number>\d+)(?:\s+(?<keys>\S+)\s*(?<province>.*))?$/u;

const plain = (text) => text.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
const choices = (select) => [...select.options].filter((option) => option.value);
const onlyOne = (options) => (options.length === 1 ? options[0] : undefined);

function byName(options, typed, nameOf = (option) => option.text) {
  const wanted = plain(typed);
  const initials = (name) => name.split(/\s+/).map((word) => plain(word)[0]).join("");
  const fits = [
    (name) => plain(name) === wanted,
    (name) => plain(name).startsWith(wanted),
    (name) => initials(name) === wanted,
  ];
  const matches = fits.map((fit) => options.filter((option) => wanted && fit(nameOf(option))));
  return onlyOne(matches.find((found) => found.length) ?? []);
}

function read(line, { seat, command, to }) {
  const { faction = "", number, keys = "", province = "" } = LINE.exec(line)?.groups ?? {};
  const numbered = choices(seat).filter((option) => option.value.endsWith(`-${number}`));
  const byKeys = choices(command).find((option) => option.dataset.keys === keys.toLowerCase());
  return {
    seat: byName(numbered, faction, (option) => option.text.replace(/ \d+$/, "")),
    command: byKeys ?? byName(choices(command), keys),
    to: byName(choices(to), province),
  };
}

document.addEventListener("input", ({ target: { form, name, value } }) => {
  if (!form?.matches(".card-entry") || name !== "line") return;
  for (const [field, option] of Object.entries(read(value, form.elements))) {
    form.elements[field].value = option?.value ?? "";
    markEdited(form.elements[field]);
  }
});

document.addEventListener("acted", ({ target: form, detail: { fields } }) => {
  if (!form.matches(".card-entry")) return;
  const army = choices(form.elements.seat).find((option) => option.value === fields.seat);
  toast(`The card of ${army.text} is sealed.`);
  if (matchMedia("(pointer: fine)").matches) form.elements.line.focus();
});

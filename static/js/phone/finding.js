// Narrows the order form's provinces to those whose names hold what is typed.

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** @param {HTMLElement} destinations */
export function narrow(destinations) {
  const typed = plain(destinations.querySelector("input.find").value);
  const choices = [...destinations.querySelectorAll("input[name=to]")];
  const found = choices.filter(({ dataset }) => plain(dataset.name).includes(typed));
  for (const choice of choices) choice.parentElement.hidden = !(found.includes(choice) || choice.checked);
  destinations.classList.toggle("narrowed", typed !== "");
  destinations.querySelector(".none-found").hidden = found.length > 0;
  return typed ? found : [];
}

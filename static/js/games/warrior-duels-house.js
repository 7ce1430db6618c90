// The house's Warrior Duels: once a defence is picked, the attacks that it can meet become buttons.

const TABLE = ".game-warrior-duels-house";

let picked;

const pickedCard = () => document.querySelector(TABLE)?.querySelector("input[name=defence]:checked");

function showTargets() {
  picked = pickedCard()?.value;
  for (const button of document.querySelectorAll(`${TABLE} [data-with]`)) {
    button.hidden = button.dataset.with !== picked;
  }
}

// A second tap puts the card back, unless it is half of a double tap.
document.addEventListener("click", ({ target, detail }) => {
  const card = pickedCard();
  if (target !== card) return;
  if (card.value === picked && detail < 2) card.checked = false;
  showTargets();
});
document.addEventListener("game:drawn", showTargets);

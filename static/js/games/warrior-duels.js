// Warrior Duels: marks zones on an attack or a defence card, and shows the questions that follow from them.

import "../turn-clock.js";

const CARD = ".game-warrior-duels form:has(.wd-figure)";

const zonesOf = (form) => [...form.querySelectorAll(".wd-zone input")];
const marked = (form) =>
  zonesOf(form)
    .filter((box) => box.checked)
    .map((box) => box.value);

function markBothSides(button) {
  const sides = zonesOf(button.form).filter((box) => box.value.startsWith(button.dataset.area));
  const checked = !sides.every((box) => box.checked);
  for (const box of sides) box.checked = checked;
  sides[0].dispatchEvent(new Event("input", { bubbles: true }));
}

function askForPrimaryTarget(form) {
  const question = form.querySelector("[data-primary]");
  if (!question) return;
  const areas = new Set(marked(form).map((zone) => zone.split("-")[0]));
  question.hidden = areas.size < 2;
  for (const radio of question.elements) radio.parentElement.hidden = !areas.has(radio.value);
}

function showThreats(form) {
  const [covered, threatened] = [marked(form), new Set()];
  for (const attack of form.querySelectorAll("[data-zones]")) {
    const zones = attack.dataset.zones.split(" ").filter(Boolean);
    const whole = zones.length > 0 && zones.every((zone) => covered.includes(zone));
    const partial = form.querySelector(`[data-partial="${attack.value}"]`);
    partial.hidden = !attack.checked || !covered.length || whole;
    if (attack.checked) for (const zone of zones) threatened.add(zone);
  }
  for (const box of zonesOf(form)) {
    box.parentElement.classList.toggle("threatened", threatened.has(box.value));
  }
}

// Drawing or ending the turn gives up a card that is marked on the figure but not played.
function warnOfUnplayedCard({ target }) {
  const button = target.closest("#wd-actions:not([data-phase=draw]) > button:not([data-fatal])");
  if (!button) return;
  const card = document.querySelector(`${CARD}:not([aria-busy]):has(.wd-zone :checked)`);
  const name = card?.getAttribute("aria-label").toLowerCase();
  if (name) button.dataset.confirm = `Your ${name} is marked but not played. Go on without it?`;
  else delete button.dataset.confirm;
}

function refresh() {
  for (const form of document.querySelectorAll(CARD)) {
    askForPrimaryTarget(form);
    showThreats(form);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(`${CARD} [data-area]`);
  if (button) markBothSides(button);
});
document.addEventListener("click", warnOfUnplayedCard, { capture: true });
document.addEventListener("input", refresh);
document.addEventListener("game:drawn", refresh);

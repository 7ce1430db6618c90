// Shows a brief message, or asks for a yes before an action that is hard to take back.

let toastTimer;
/** Whether the last thing pressed was in the lower half of the screen. */
let pressedLow = false;

function notePress({ target }) {
  if (!target.closest("dialog#confirm")) pressedLow = target.getBoundingClientRect().bottom > innerHeight / 2;
}

for (const type of ["click", "change"]) document.addEventListener(type, notePress, { capture: true });

/** A refusal is no longer true once its reader mends the form, or does something that works. */
export function forgetRefusal() {
  document.querySelector("#toast.refused")?.replaceChildren();
}

document.addEventListener("input", forgetRefusal);

export function toast(text, { refused = false } = {}) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.classList.toggle("refused", refused);
  element.classList.toggle("above", pressedLow);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), refused ? 9000 : 3000);
}

export function confirmed(question) {
  const dialog = document.querySelector("dialog#confirm");
  document.getElementById("confirm-question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true });
  });
}

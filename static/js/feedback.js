// Shows a brief message, or asks for a yes before an action that is hard to take back.

let toastTimer;

export function toast(text, { refused = false } = {}) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.classList.toggle("refused", refused);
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

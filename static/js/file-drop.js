// A file dropped anywhere on the page, or chosen in its .file-drop, is sent at once.

const zone = document.querySelector(".file-drop");
const input = zone.querySelector("input");
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

input.addEventListener("change", () => input.files.length && input.form.requestSubmit());
// After Back the field would still hold its file, and choosing that again would be no change.
addEventListener("pageshow", () => input.form.reset());

document.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.add("awaiting");
});

document.addEventListener("dragleave", () => zone.classList.remove("awaiting"));

document.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.remove("awaiting");
  input.files = event.dataTransfer.files;
  input.form.requestSubmit();
});

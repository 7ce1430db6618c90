// A file input with data-upload sends its file there, and fires "uploaded" with the answer.

import { askServer, showNotice } from "./requests.js";

const LARGEST = 20 * 1024 * 1024;

async function upload(input, file) {
  if (file.size > LARGEST) return { refusal: "An upload may be 20 MB at most." };
  input.parentElement.setAttribute("aria-busy", "true");
  const outcome = await askServer(input.dataset.upload, file);
  input.parentElement.removeAttribute("aria-busy");
  return outcome;
}

document.addEventListener("change", async ({ target: input }) => {
  const file = input.dataset.upload && input.files[0];
  if (!file) return;
  showNotice(input.dataset.notice);
  const { answer, refusal, trouble = "The server did not answer." } = await upload(input, file);
  // Otherwise the same file, once mended, could not be chosen again.
  input.value = "";
  if (answer) input.dispatchEvent(new CustomEvent("uploaded", { bubbles: true, detail: answer }));
  else showNotice(input.dataset.notice, `${file.name}: ${refusal ?? `${trouble} Try again.`}`);
});

// A file input with data-upload sends its file there, and fires "uploaded" with the answer.

import { ask } from "./question.js";
import { askServer, showNotice } from "./requests.js";

const LARGEST = 20 * 1024 * 1024;

async function send(input, file, { picture = null, ...answers }) {
  if (file.size + (picture?.size ?? 0) > LARGEST) return { refusal: "An upload may be 20 MB at most." };
  const both = new FormData();
  both.set("file", file);
  if (picture) both.set("picture", picture);
  const query = new URLSearchParams({ name: file.name, ...answers });
  input.parentElement.setAttribute("aria-busy", "true");
  const outcome = await askServer(`${input.dataset.upload}?${query}`, picture ? both : file);
  input.parentElement.removeAttribute("aria-busy");
  return outcome;
}

/** Gives null if the organiser leaves a question about the file unanswered. */
async function upload(input, file) {
  for (let answers = {}; answers; ) {
    const outcome = await send(input, file, answers);
    if (!outcome.answer?.question) return outcome;
    answers = await ask(outcome.answer.question);
  }
  return null;
}

document.addEventListener("change", async ({ target: input }) => {
  const file = input.dataset.upload && input.files[0];
  if (!file) return;
  showNotice(input.dataset.notice);
  const outcome = await upload(input, file);
  // Otherwise the same file, once mended, could not be chosen again.
  input.value = "";
  if (!outcome) return;
  const { answer, refusal, trouble = "The server did not answer." } = outcome;
  if (answer) input.dispatchEvent(new CustomEvent("uploaded", { bubbles: true, detail: answer }));
  else showNotice(input.dataset.notice, `${file.name}: ${refusal ?? `${trouble} Try again.`}`);
});

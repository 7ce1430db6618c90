// Buttons that copy: data-copy has the text, and data-copy-link a path on the address that players reach.

import { toast } from "./feedback.js";

// Over plain HTTP there is no navigator.clipboard.
function copy(text, button) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-copy], button[data-copy-link]");
  if (!button) return;
  const text = button.dataset.copy ?? document.querySelector("meta[name=origin]").content + button.dataset.copyLink;
  if (copy(text, button)) toast(button.dataset.done ?? "Copied.");
  else toast("This browser would not copy it.", { refused: true });
});

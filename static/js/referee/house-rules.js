// Keeps house rules that are being written through a reload, such as one to read another referee's.

import { keepInHistory } from "../kept.js";

const form = document.querySelector("form#house-rules-form");
const text = form.querySelector("textarea");

if (history.state?.unsaved) {
  text.value = history.state.unsaved;
  form.closest("details").open = true;
}
for (const edit of ["input", "change"]) text.addEventListener(edit, () => keepInHistory({ unsaved: text.value }));
document.addEventListener("acted", () => keepInHistory({ unsaved: null }));

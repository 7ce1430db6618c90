// Keeps house rules that are being written until they are saved: through a reload to read another
// referee's, or while an earlier text is put back.

const form = document.querySelector("form#house-rules-form");
const text = form.querySelector("textarea");
const KEY = `unsaved:${location.pathname}`;

if (sessionStorage.getItem(KEY)) {
  text.value = sessionStorage.getItem(KEY);
  form.closest("details").open = true;
}
text.addEventListener("input", () => sessionStorage.setItem(KEY, text.value));
form.addEventListener("acted", () => sessionStorage.removeItem(KEY));

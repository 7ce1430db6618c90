// At a table of two, naming the fallen also names the victor.

import { markEdited } from "../forms.js";

document.addEventListener("change", ({ target }) => {
  if (target.name !== "army" || !target.form?.matches(".result")) return;
  const victors = [...target.form.querySelectorAll("input[name=by]")];
  const others = victors.filter(({ value }) => value && value !== target.value);
  for (const victor of victors) victor.checked = others.length === 1 && victor === others[0];
  markEdited(victors[0]);
});

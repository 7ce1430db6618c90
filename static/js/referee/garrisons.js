// A tap on the map chooses the province of a new garrison, or opens the garrison that stands there.

import { toast } from "../feedback.js";
import { markEdited } from "../forms.js";

document.addEventListener("pick", ({ detail: { province } }) => {
  const standing = document.querySelector(`#side details:has([name="province"] [value="${province}"][selected])`);
  const where = document.querySelector("#new-garrison select");
  if (standing instanceof HTMLDetailsElement) {
    standing.open = true;
    standing.scrollIntoView({ block: "nearest" });
  } else if (where instanceof HTMLSelectElement && where.querySelector(`[value="${province}"]`)) {
    where.value = province;
    markEdited(where);
    where.form.querySelector("button").focus();
  } else {
    toast("That is a homeland. Choose a province that nobody controls.", { refused: true });
  }
});

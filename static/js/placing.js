// Helps to place armies: by a tap on a home province, and by swapping two that would share one.

import { markEdited } from "./forms.js";

const armiesOf = (form) => [...form.querySelectorAll("select")];
const homelandOf = (army) => [...army.options].map((option) => option.value).filter(Boolean);
const allUsed = (armies) => homelandOf(armies[0]).every((home) => armies.some((army) => army.value === home));

/** Where each list stood before its reader last changed it. */
const chosenBefore = new WeakMap();
const stored = (army) => army.querySelector("option[selected]")?.value ?? "";

// A tap places the next army there, and a second tap takes it off again.
document.addEventListener("pick", ({ detail: { province } }) => {
  const form = document.querySelector("form.placing");
  if (!form) return;
  const armies = armiesOf(form);
  if (!homelandOf(armies[0]).includes(province)) return;
  const there = armies.findLast((army) => army.value === province);
  const next = armies.find((army) => !army.value);
  const placing = !there || (next && allUsed(armies));
  const army = placing ? (next ?? armies.at(-1)) : there;
  army.value = placing ? province : "";
  markEdited(army);
  army.dispatchEvent(new Event("change", { bubbles: true }));
});

// This runs before the form is sent.
document.addEventListener(
  "change",
  ({ target }) => {
    if (!target.form?.matches(".placing")) return;
    const armies = armiesOf(target.form);
    const before = (army) => (target.form.hasAttribute("aria-busy") ? chosenBefore.get(army) : stored(army));
    const displaced = armies.find((army) => army !== target && army.value && army.value === target.value);
    if (displaced && !allUsed(armies)) {
      displaced.value = before(target);
      markEdited(displaced);
    }
    for (const army of armies) chosenBefore.set(army, army.value);
  },
  { capture: true },
);

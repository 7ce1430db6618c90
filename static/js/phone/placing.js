// A tap on a home province places the next army there, and a second tap takes it off again.

import { markEdited } from "../forms.js";

document.addEventListener("pick", ({ detail: { province } }) => {
  const form = document.querySelector("form.placing");
  if (!form) return;
  const armies = [...form.querySelectorAll("select")];
  const homeland = [...armies[0].options].map((option) => option.value).filter(Boolean);
  if (!homeland.includes(province)) return;
  const there = armies.findLast((army) => army.value === province);
  const next = armies.find((army) => !army.value);
  const mayShare = homeland.every((home) => armies.some((army) => army.value === home));
  const placing = !there || (next && mayShare);
  const army = placing ? (next ?? armies.at(-1)) : there;
  army.value = placing ? province : "";
  markEdited(army);
  form.requestSubmit();
});

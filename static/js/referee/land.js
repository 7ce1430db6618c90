// A tap on the map goes to that province's note.

import { edit } from "../forms.js";

document.addEventListener("pick", ({ detail: { province } }) => {
  const noted = document.querySelector(`details#noted-${province}`);
  if (noted) noted.toggleAttribute("open", true);
  else edit(document.querySelector("#note-a-province select"), province);
  (noted ?? document.getElementById("note-a-province")).querySelector("textarea").focus();
});

// Brings a half-filled form for a new event through any of the maps' pages, to "Create an event on it".

const KEY = "new-event";
const choices = new URLSearchParams(location.search);

// Back can show the form again without running its scripts again.
if (document.getElementById("new-event")) addEventListener("pageshow", () => sessionStorage.removeItem(KEY));
else if (choices.has("options_of")) {
  for (const ofAnotherMap of ["map", "factions"]) choices.delete(ofAnotherMap);
  sessionStorage.setItem(KEY, String(choices));
} else if (document.getElementById("create") && sessionStorage.getItem(KEY))
  location.replace(`?${sessionStorage.getItem(KEY)}`);

// Offers the time zones that this browser knows, and starts from its own.

const list = Object.assign(document.createElement("datalist"), { id: "zones" });
list.append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
document.body.append(list);

function proposeOwnZone() {
  const field = document.querySelector("input#zone");
  if (field && !field.value && document.activeElement !== field)
    field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

document.addEventListener("briefed", proposeOwnZone);
proposeOwnZone();

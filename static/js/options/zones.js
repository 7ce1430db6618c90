// Offers the time zones that this browser knows, and starts from its own.

const list = Object.assign(document.createElement("datalist"), { id: "zones" });
list.append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
document.body.append(list);

function proposeOwnZone() {
  for (const field of document.querySelectorAll("input#zone, input[data-own-zone]")) {
    if (!field.value && document.activeElement !== field)
      field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
}

document.addEventListener("briefed", proposeOwnZone);
proposeOwnZone();

// Asks what another program's map leaves open: its names, a part of it, or its picture.

const group = (label, options) => {
  const element = Object.assign(document.createElement("optgroup"), { label, hidden: !options.length });
  element.append(...options);
  return element;
};

function offer(select, options, shown) {
  select.replaceChildren(...options);
  select.closest("label").hidden = !shown;
}

/** Gives the answers, or null. */
export async function ask({ text, names, groups, parts, picture }) {
  const dialog = document.querySelector("dialog#import-question");
  const field = (name) => /** @type {HTMLInputElement} */ (dialog.querySelector(`[name=${name}]`));
  const named = ({ name, examples }) => new Option(`${name}: ${examples.join(", ")}…`, `name_by ${name}`);
  const grouped = ({ name, count, examples }) =>
    new Option(`${name}, ${count} provinces: ${examples.join(", ")}…`, `group_by ${name}`);
  dialog.querySelector("p").textContent = text;
  const ways = [
    group("One for each shape, named by", names.length ? names.map(named) : [new Option("Their own names", "")]),
    group("Shapes merged by", groups.map(grouped)),
  ];
  offer(field("provinces"), ways, names.length + groups.length > 0);
  const part = (each) => new Option(each.replace("=", ": ") || "The whole map", each);
  offer(field("only"), parts.map(part), parts.length > 1);
  field("picture").value = "";
  field("picture").closest("label").hidden = !picture;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  if (dialog.returnValue !== "import") return null;
  const [way, ...property] = field("provinces").value.split(" ");
  const answers = { answered: "yes", only: field("only").value, picture: field("picture").files[0] };
  return way ? { ...answers, [way]: property.join(" ") } : answers;
}

// Shows the note and the bonus of the province that was last tapped.

export function noteCaption() {
  const caption = Object.assign(document.createElement("p"), { className: "map-note", hidden: true, role: "status" });
  const [title, text] = [document.createElement("b"), Object.assign(document.createElement("span"), { dir: "auto" })];
  caption.append(title, " ", text);

  /** @param {import("./chart.js").Province} [province] */
  function show(province) {
    const { note = "", bonus } = province?.shape.dataset ?? {};
    caption.hidden = !(note || bonus);
    title.textContent = bonus ? `${province.name} +${Number(bonus).toLocaleString("en")}` : province?.name;
    text.textContent = note;
  }

  return { caption, show };
}

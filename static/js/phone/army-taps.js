// Sets an army's list of orders from the map: a tap on the army, then on a neighbour or on itself.

const SMALL_MAP_PIXELS = 500;

const lists = () => [...document.querySelectorAll("select[data-army]")];
const valuesOf = (list) => [...list.options].map(({ value }) => value);
const neighboursOf = (list) => valuesOf(list).flatMap((value) => (value.startsWith("move ") ? value.slice(5) : []));

/** The army that has been tapped, and waits for its second tap. */
let chosen = null;
/** The last army that got its second tap. Of several in one province, the next tap takes the next. */
let last = null;

function draw() {
  const [map, all] = [document.querySelector("war-map#map"), lists()];
  const list = all.find(({ dataset }) => dataset.army === chosen && dataset.province);
  chosen = list?.dataset.army ?? null;
  if (!map || !all.length) return;
  map.toggleAttribute("pickable", true);
  map.setAttribute("selected", list?.dataset.province ?? "");
  if (list) map.setAttribute("choices", [list.dataset.province, ...neighboursOf(list)].join(" "));
  else map.removeAttribute("choices");
  for (const each of all) each.parentElement.classList.toggle("chosen", each === list);
}

function send(list, province) {
  const held = "held" in list.dataset;
  const staying = held ? "stand " : "capture ";
  list.value = province === list.dataset.province ? staying : `${held ? "move" : "capture_move"} ${province}`;
  list.dispatchEvent(new Event("change", { bubbles: true }));
  [last, chosen] = [chosen, null];
}

function armyIn(province) {
  const there = lists().filter(({ dataset }) => dataset.province === province);
  const next = there[there.findIndex(({ dataset }) => dataset.army === last) + 1];
  return (there.find(({ value }) => !value) ?? next ?? there[0])?.dataset.army ?? null;
}

document.addEventListener("pick", ({ detail: { province } }) => {
  const list = lists().find(({ dataset }) => dataset.army === chosen);
  if (list) send(list, province);
  else chosen = armyIn(province);
  // On a phone a province is smaller than a fingertip.
  const map = document.querySelector("war-map#map");
  if (map.clientWidth < SMALL_MAP_PIXELS && chosen) map.closeIn(province);
  else if (map.clientWidth < SMALL_MAP_PIXELS && list) map.zoomOut();
  draw();
});

function letGo() {
  const map = document.querySelector("war-map#map");
  if (chosen && map?.clientWidth < SMALL_MAP_PIXELS) map.zoomOut();
  chosen = null;
  draw();
}

const presentTurn = () => document.getElementById("orders")?.dataset.turn;
let turn = presentTurn();

document.addEventListener("input", ({ target }) => target.matches("select[data-army]") && setTimeout(letGo));
document.addEventListener("briefed", () => {
  if (turn === presentTurn()) return draw();
  turn = presentTurn();
  letGo();
});
draw();

// Generals: selects a piece, shows where it can go, and counts an army's points.
// The server judges every tap, so that a refusal always names its rule.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const MEANINGS = [
  ["chosen", "Chosen"],
  ["reach", "In reach"],
  ["target", "Can be attacked"],
  ["open", "Free to place on"],
];

let chosenId = null;
let focused = "e6";
let placing = null;

const find = (selector) => document.querySelector(`.game-generals ${selector}`);
const listed = (piece, what) => piece?.dataset[what].split(" ").filter(Boolean) ?? [];
const canAct = (piece) => listed(piece, "reach").length + listed(piece, "targets").length > 0;
const chosen = () => chosenId && find(`#${chosenId}`);

function send(board, move) {
  board.dispatchEvent(new CustomEvent("move", { bubbles: true, detail: move }));
}

function tap(board, square) {
  const there = board.querySelector(`.piece[data-on="${square}"]`);
  const { doing } = board.dataset;
  const commanding = doing === "battle" && chosen()?.matches(".own:not(.done)");
  const piece = chosen()?.dataset.on;
  if (doing === "placing" && !there) {
    const kind = document.querySelector(".game-generals .reserve input:checked")?.value;
    send(board, { type: "place", kind, square });
  } else if (commanding && !there) {
    send(board, { type: "march", piece, to: square });
  } else if (commanding && !there.matches(".own") && isNear(piece, square)) {
    send(board, { type: "attack", piece, at: square });
  } else {
    chosenId = there && there !== chosen() ? there.id : null;
  }
  focused = square;
  mark(board);
}

// Diagonal neighbours count, so that the rule against them is told. Others are only inspected.
function isNear(one, other) {
  const across = Math.abs(one.charCodeAt(0) - other.charCodeAt(0));
  return across <= 1 && Math.abs(one.slice(1) - other.slice(1)) <= 1;
}

function mark(board) {
  const piece = chosen();
  for (const square of board.querySelectorAll(".square")) {
    const name = square.dataset.square;
    square.tabIndex = name === focused ? 0 : -1;
    square.classList.toggle("chosen", name === piece?.dataset.on);
    square.classList.toggle("reach", listed(piece, "reach").includes(name));
    square.classList.toggle("target", listed(piece, "targets").includes(name));
    square.ariaDescription = MEANINGS.find(([mark]) => square.classList.contains(mark))?.[1] ?? null;
  }
  for (const each of board.querySelectorAll(".piece")) each.classList.toggle("ready", canAct(each));
  for (const plaque of board.parentElement.querySelectorAll(".plaque")) {
    plaque.hidden = plaque.id !== `about-${piece?.id}`;
  }
}

// The list of pieces is below the board, so reaching it can leave the squares off the screen.
function showOpenSquares() {
  const open = [...document.querySelectorAll(".game-generals [data-doing=placing] .open")];
  for (const square of open.reverse()) square.scrollIntoView({ block: "nearest" });
}

function countPoints(form) {
  const costs = [...form.querySelectorAll("[data-cost]")].map((row) => {
    const count = Number(row.querySelector("input").value);
    row.classList.toggle("hired", count > 0);
    return count * row.dataset.cost;
  });
  const left = costs.reduce((points, cost) => points - cost, Number(form.dataset.points));
  const output = form.querySelector("output");
  const points = `${Math.abs(left)} point${Math.abs(left) === 1 ? "" : "s"}`;
  output.textContent = `${points} ${left < 0 ? "over" : "left"}`;
  output.classList.toggle("bad", left < 0);
  form.querySelector("meter").value = left;
}

document.addEventListener("game:drawn", () => {
  if (find(".muster")) countPoints(find(".muster"));
  const board = find(".board");
  if (!board) return;
  if (board.dataset.doing === "promoting") chosenId = find(".acting")?.id;
  else if (chosen()?.matches(".acting, .done") && !canAct(chosen())) chosenId = null;
  else if (!board.dataset.doing && chosen()?.matches(".own")) chosenId = null;
  mark(board);
  const before = placing;
  placing = board.dataset.doing === "placing" ? find(".reserve") : null;
  if (placing && placing !== before) showOpenSquares();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches(".game-generals .square")) tap(target.parentElement, target.dataset.square);
  if (target.matches(".game-generals .reserve input")) showOpenSquares();
});

document.addEventListener("input", ({ target }) => {
  if (target.matches(".game-generals .muster input")) countPoints(target.form);
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(key in ARROWS) || !target.matches(".game-generals .square")) return;
  event.preventDefault();
  const [across, up] = ARROWS[key];
  const { square } = target.dataset;
  const file = String.fromCharCode(square.charCodeAt(0) + across);
  const next = document.getElementById(`square-${file}${Number(square.slice(1)) + up}`) ?? target;
  focused = next.dataset.square;
  mark(target.parentElement);
  next.focus();
});

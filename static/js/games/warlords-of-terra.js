// Warlords of Terra: a tapped battlefield, and sheets on which cards are typed in.

import "./warlords-of-terra/orders.js";
import { closeSheets, openSheet, toggleTarget } from "./warlords-of-terra/sheets.js";

document.addEventListener("click", ({ target }) => {
  const square = target.closest(".terra .square");
  if (square) tap(square, square.closest(".terra"));
});

function tap(square, table) {
  const token = square.querySelector(".token");
  if (token && toggleTarget(table, token.dataset.ref)) return;
  closeSheets(table);
  if (table.querySelector("terra-orders")?.tap(square)) return;
  if (token) {
    openSheet(table, `troop-${token.dataset.ref}`);
  } else if (table.matches("[data-acting][data-phase=summon]")) {
    openSheet(table, "summon", { square: square.dataset.square });
  }
}

// Warlords of Terra: passes a tap on the battlefield to the chosen troop, or to the sheet for a card.

import "./card-picker.js";
import "./warlords-of-terra/orders.js";
import { closeSheets, openSheet, toggleTarget } from "./warlords-of-terra/sheets.js";

document.addEventListener("click", ({ target }) => {
  const table = target.closest(".terra");
  const square = target.closest(".square");
  const banner = target.closest(".war-banner");
  if (table && square) tapSquare(table, square);
  if (table && banner) tapBanner(table, banner);
});

function tapSquare(table, square) {
  const piece = square.querySelector("[data-ref]");
  if (piece && toggleTarget(table, piece.dataset.ref)) return;
  closeSheets(table);
  if (table.querySelector("terra-orders")?.tap(square)) return;
  if (piece?.matches(".token")) {
    openSheet(table, `troop-${piece.dataset.ref}`);
  } else if (table.matches("[data-acting][data-phase=summon]")) {
    openSheet(table, "summon", { square: square.dataset.square });
  }
}

function tapBanner(table, banner) {
  const { ref, mark } = banner.dataset;
  if (!toggleTarget(table, ref) && mark) table.querySelector("terra-orders").aimAt(Number(ref));
}

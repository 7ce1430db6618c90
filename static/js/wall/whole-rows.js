// Shows whole rows only, and lets those that do not fit take turns. A box's `data-take-turns` selects its rows.

function rowsOf(box) {
  const top = box.getBoundingClientRect().top;
  return [...box.querySelectorAll(box.dataset.takeTurns)].map((row) => {
    const place = row.getBoundingClientRect();
    return { row, from: place.top - top, to: place.bottom - top, fits: place.height <= box.clientHeight + 1 };
  });
}

export function hideCutRows(box) {
  for (const { row, from, to, fits } of rowsOf(box)) {
    row.classList.toggle("cut-off", fits && (from < -1 || to > box.clientHeight + 1));
  }
}

/** A row that is taller than the box is shown a part at a time. */
export function showNextRows(box) {
  const next = rowsOf(box).find(({ to }) => to > box.clientHeight + 1);
  if (!next || box.scrollTop + box.clientHeight >= box.scrollHeight - 1) box.scrollTop = 0;
  else box.scrollTop += next.from > 1 ? next.from : box.clientHeight * 0.8;
  hideCutRows(box);
}

// Opens the folds round a field that the browser refuses, since it cannot point at a hidden one.

function openRound(element) {
  const fold = element.parentElement.closest("details");
  if (!fold) return;
  fold.open = true;
  openRound(fold);
}

document.addEventListener("invalid", ({ target }) => openRound(target), { capture: true });

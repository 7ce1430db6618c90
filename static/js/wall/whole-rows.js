// Hides a line that would be cut in half, since the War Room cannot scroll.

function hideCutRows() {
  for (const box of document.querySelectorAll(".chronicle")) {
    const edge = box.getBoundingClientRect().bottom + 1;
    for (const row of box.querySelectorAll("h2, li")) {
      row.classList.toggle("cut-off", row.getBoundingClientRect().bottom > edge);
    }
  }
}

document.addEventListener("briefed", hideCutRows);
document.fonts.ready.then(hideCutRows);
// Notices also come and go with the time, and move everything below them.
setInterval(hideCutRows, 1000);

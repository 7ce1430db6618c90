// Shows a time on each player's own clock as it is typed, before it is offered.

function showHours() {
  for (const row of document.querySelectorAll("div[data-typed-time]")) {
    const typed = new Date(row.querySelector("input").value);
    const hours = row.querySelector("ul");
    hours.hidden = Number.isNaN(typed.getTime());
    if (hours.hidden) continue;
    for (const hour of hours.querySelectorAll("local-time")) hour.setAttribute("at", typed.toISOString());
  }
}

for (const type of ["input", "briefed", "acted"]) document.addEventListener(type, showHours);

// Who has a screen open. It is asked for apart from the briefing, which it would keep changing.

const EVERY = 3000;

async function look() {
  const response = await fetch("../connected");
  const { seats } = await response.json();
  const lights = [...document.querySelectorAll("seat-light")];
  for (const light of lights) {
    const connected = seats.includes(light.getAttribute("seat"));
    light.classList.toggle("lit", connected);
    const words = Object.assign(document.createElement("span"), { className: "unseen" });
    light.replaceChildren(words);
    words.textContent = connected ? "Connected" : "Not connected";
  }
  const lit = lights.filter((light) => light.matches(".lit"));
  const count = document.querySelector("seat-count");
  const text = `${lit.length} of ${lights.length} connected`;
  if (count.textContent !== text) count.textContent = text;
}

// With no signal the page says so already.
const lookQuietly = () => look().catch(() => {});

lookQuietly();
setInterval(lookQuietly, EVERY);

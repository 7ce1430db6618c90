// Keeps the code by the door the same as the lobby's.

import { getText, wait } from "../requests.js";

const door = document.querySelector(".door");
const wanted = () => document.getElementById("door-code").dataset.code;
let fetching = false;

async function follow() {
  if (fetching) return;
  fetching = true;
  while (door.dataset.code !== wanted()) {
    const [code, sign] = [wanted(), await getText(door.dataset.src, { timeout: 6000 })];
    if (sign) {
      door.innerHTML = sign;
      door.dataset.code = code;
    } else await wait(2000);
  }
  fetching = false;
}

document.addEventListener("briefed", follow);

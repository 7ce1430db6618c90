// Keeps a wall screen from sleeping. Browsers offer this only on localhost and over HTTPS.

let lock;

async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  // A low battery is refused, and so is Safari before a tap.
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

stayAwake();
// The lock ends whenever the page is hidden.
for (const type of ["visibilitychange", "click", "touchend"]) document.addEventListener(type, stayAwake);

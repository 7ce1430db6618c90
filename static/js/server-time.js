// Tells the server's time, which is the only one that counts. The device's own clock may be far out.

const SAMPLES = 5;

// Each sample is late by its journey, so the largest is the truest.
let offsets = [];

export function noteServerTime(milliseconds, heardAt = performance.now()) {
  // No journey takes this long: the server's clock has been set back.
  if (Math.max(...offsets) - (milliseconds - heardAt) > 10_000) offsets = [];
  offsets = [...offsets.slice(1 - SAMPLES), milliseconds - heardAt];
}

export function serverNow() {
  return offsets.length ? performance.now() + Math.max(...offsets) : Date.now();
}

if (document.body.dataset.now) {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  noteServerTime(Number(document.body.dataset.now), load?.responseStart || performance.now());
}

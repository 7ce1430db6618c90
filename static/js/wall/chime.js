// Rings one stroke at five minutes, two at one minute, and three of the great bell when the turn ends.

const WARNINGS = [
  { seconds: 300, strokes: 1 },
  { seconds: 60, strokes: 2 },
];
// A bell's partials: their pitch against the note's, and their loudness.
const PARTIALS = [
  [0.5, 0.3],
  [1, 0.5],
  [1.19, 0.25],
  [1.5, 0.12],
  [2, 0.2],
  [2.74, 0.08],
];

let audio;
let before = {};

function strike(pitch, strokes) {
  // Strokes given to suspended audio would all sound at the next tap.
  if (audio?.state !== "running") return;
  for (let stroke = 0; stroke < strokes; stroke++) {
    const start = audio.currentTime + stroke * 1.1;
    for (const [ratio, loudness] of PARTIALS) {
      const tone = new OscillatorNode(audio, { frequency: pitch * ratio });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(loudness / 2, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 3.5);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 3.5);
    }
  }
}

function chimeIfDue() {
  const { turn, phase } = document.getElementById("wall-clock").dataset;
  const left = document.querySelector("#clock turn-clock[deadline]")?.secondsLeft;
  const now = { turn: Number(turn), open: phase === "open", left };
  if (before.open && (now.turn > before.turn || !now.open)) strike(330, 3);
  else if (now.turn === before.turn) {
    const due = WARNINGS.find(({ seconds }) => before.left > seconds && left <= seconds);
    if (due) strike(660, due.strokes);
  }
  before = now;
}

function announceSound() {
  document.getElementById("sound").hidden = audio.state === "running";
  strike(660, 1);
}

// Browsers play no sound until the page has been tapped, and iOS stops it again when the screen sleeps.
function startSound() {
  if (audio?.state === "running") return;
  audio ??= new AudioContext();
  audio.onstatechange = announceSound;
  audio.resume();
}

// iOS sends no click for a tap on plain text.
for (const tap of ["click", "touchend"]) document.addEventListener(tap, startSound);
document.addEventListener("briefed", chimeIfDue);
setInterval(chimeIfDue, 250);

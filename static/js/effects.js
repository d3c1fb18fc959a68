// What happens once, when it happens: animations, sounds, the buzz of your turn, and announcements.
// A page that loads or catches up only takes note, so that nothing old replays.

import { isOn } from "./preferences.js";

const ANIMATIONS = {
  tumble: [{ transform: ["rotate(-300deg) scale(.4)", "rotate(14deg) scale(1.15)", "none"] }, 450],
  draw: [{ strokeDasharray: ["0 1", "1 1"] }, 800],
  flash: [{ backgroundColor: ["#f5bd4566", "#f5bd4500"] }, 600],
  beckon: [{ backgroundColor: ["#f5bd4599", "#f5bd4500"] }, { duration: 700, iterations: 2 }],
  countdown: [{ transform: ["scaleX(1)", "scaleX(0)"] }, 2600],
};
const ANNOUNCE_AFTER_MS = 1200;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const announcer = document.getElementById("announcer");
const plainTitle = document.title;
let shown = new Set();
let myTurn;
let announcement;

function animate(live) {
  const present = new Set();
  for (const element of document.querySelectorAll("[data-once]")) {
    const { once, sound, say } = element.dataset;
    present.add(once);
    if (!live || shown.has(once)) continue;
    if (!stillness.matches) element.animate(...ANIMATIONS[once.split(":")[0]]);
    if (sound && isOn("sound")) import("./sound.js").then(({ play }) => play(sound));
    if (say && isOn("sound")) import("./sound.js").then(({ speak }) => speak(say));
  }
  shown = present;
}

function signalTurn(live) {
  const glow = document.querySelector("[data-my-turn]");
  const { myTurn: turn, title } = glow?.dataset ?? {};
  const wanted = turn ? `${title} · ${plainTitle}` : plainTitle;
  if (document.title !== wanted) document.title = wanted;
  if (live && turn && turn !== myTurn) {
    navigator.vibrate?.([120, 80, 120]);
    // An iPhone cannot buzz, and may be muted.
    if (!stillness.matches) glow.animate(...ANIMATIONS.beckon);
    if (isOn("sound")) import("./sound.js").then(({ play }) => play("yours"));
  }
  myTurn = turn;
}

// A screen reader hears where a burst of taps ended, not every tap.
function announce() {
  clearTimeout(announcement);
  announcement = setTimeout(() => {
    const lines = [...document.querySelectorAll("[data-announce]")].map((line) =>
      line.textContent.trim(),
    );
    const text = lines.join(" ");
    if (announcer.textContent !== text) announcer.textContent = text;
  }, ANNOUNCE_AFTER_MS);
}

export function showEffects(live) {
  animate(live);
  signalTurn(live);
  if (live) announce();
}

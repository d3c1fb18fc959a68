// The table screen has no controls, but for a sound switch that shows while someone is at it.

const SHOWN_MS = 4000;

const corner = document.getElementById("sound");
let timer;

for (const sign of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(sign, () => {
    corner.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (corner.hidden = true), SHOWN_MS);
  });
}

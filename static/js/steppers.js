// What makes a stepper feel like a token. Its number changes at once, a long press repeats it, and
// a run of taps stays with it when another phone takes it off the screen.

import { CONTROLS, changed, signature } from "./guard.js";
import { recentTaps, tapsMissingFrom } from "./queue.js";

const RUN_MS = 1000;
const HOLD_MS = 600;
const REPEAT_MS = 250;

// What a tap will do to a counter, if the phone can tell.
export function changeBy(fields) {
  const [verb, player, counter, by] = ["do", "player", "counter", "by"].map((key) =>
    fields.get(key),
  );
  if (by) return { of: `${player} ${counter ?? verb}`, by: Number(by) };
  if (verb !== "undo_own") return undefined;
  // An Undo takes back the latest tap that no other Undo has. One that is on screen may be anyone's.
  const standing = [];
  for (const tap of tapsMissingFrom(document.body)) {
    if (tap.fields.startsWith("do=undo_own&")) standing.pop();
    else standing.push(tap);
  }
  const change = standing.at(-1)?.change;
  return change && { of: change.of, by: -change.by };
}

// Each number is the laptop's, plus this phone's taps that the laptop had not seen when it drew it.
function showNumbers() {
  const coming = new Map();
  for (const number of recentTaps().length ? document.querySelectorAll("[data-counter]") : []) {
    const [root, { counter, is }] = [number.closest("[data-seq]"), number.dataset];
    if (!coming.has(root)) coming.set(root, tapsMissingFrom(root));
    const changes = coming
      .get(root)
      .flatMap(({ change }) => (change?.of === counter ? change : []));
    const sum = changes.reduce((total, { by }) => total + by, Number(is));
    const signed = `${sum < 0 ? "−" : "+"}${Math.abs(sum)}`;
    const text = counter.endsWith(" gear") ? signed : String(Math.max(0, sum));
    if (number.textContent !== text) number.textContent = text;
    number.classList.toggle("unsent", changes.length > 0);
  }
}

document.addEventListener("taps:changed", showNumbers);
new MutationObserver(showNumbers).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-seq", "data-is"],
});

// The stepper that is being tapped, and a copy that can stand in for it.
let run;

export function continueRun(button) {
  const stepper = button.closest(".stepper");
  clearTimeout(run?.timer);
  if (stepper !== run?.copy) endRun();
  if (!stepper) return;
  run ??= { copy: copyOf(stepper), signed: signature(button) };
  run.timer = setTimeout(endRun, RUN_MS);
}

function copyOf(stepper) {
  const { left, top, width, height } = stepper.getBoundingClientRect();
  const copy = stepper.cloneNode(true);
  for (const [side, pixels] of Object.entries({ left, top, width, height })) {
    copy.style[side] = `${pixels}px`;
  }
  for (const region of copy.querySelectorAll("[id]")) region.removeAttribute("id");
  copy.classList.add("stand-in");
  copy.dataset.seq = stepper.closest("[data-seq]").dataset.seq;
  return copy;
}

// Call it when another phone has changed the screen.
export function keepRun() {
  if (!run || run.copy.isConnected) return;
  const isThere = [...document.querySelectorAll("[data-repeats]")].some(
    (button) => signature(button) === run.signed,
  );
  if (!isThere) (document.querySelector("dialog[open]") ?? document.body).append(run.copy);
}

function endRun() {
  const copy = run?.copy;
  run = undefined;
  if (!copy?.isConnected) return;
  const gone = copy.getBoundingClientRect();
  copy.remove();
  const beneath = [...document.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return left < gone.right && gone.left < right && top < gone.bottom && gone.top < bottom;
  });
  changed(false, beneath);
}

// A long press repeats no faster than its taps are answered, so that none pile up.
let held;

export const wasHeld = () => held?.repeated;
export const letGo = () => clearTimeout(held?.timer);

function repeat(button, meant) {
  const { tap, repeats } = button.dataset;
  if (tap !== meant || repeats !== "held" || !button.isConnected) return;
  if (!tapsMissingFrom(document.body).length) {
    held.repeated = true;
    button.click();
  }
  held.timer = setTimeout(repeat, REPEAT_MS, button, meant);
}

document.addEventListener("pointerdown", ({ target }) => {
  letGo();
  const button = target.closest("[data-repeats=held]:not([aria-disabled])");
  held = button && { button, timer: setTimeout(repeat, HOLD_MS, button, button.dataset.tap) };
});

for (const end of ["pointerup", "pointercancel", "visibilitychange"])
  document.addEventListener(end, letGo);
document.addEventListener("pointerleave", ({ target }) => target === held?.button && letGo(), true);
document.addEventListener("contextmenu", (event) => held && event.preventDefault());

// A tap counts only if the finger can have meant it. A control is deaf, and looks so, while it lies
// under the last tap, while another phone has only just put it there, and while its own tap is on
// its way.

const FINGERTIP_PX = 32;
const AFTER_TAP_MS = 800;
const AFTER_CHANGE_MS = 400;
// Two players who both reach for "All moved" have their eyes on the board, and are this far apart.
const AFTER_LOST_RACE_MS = 1500;
// Rematch comes where End turn was, takes every phone away, and cannot be undone.
const BEFORE_FINAL_MS = 2500;
const CONTROLS = "button, a[href], summary, [type=radio], [type=checkbox]";

// Kept across pages, as the second half of a double tap may land on the next one.
let last = JSON.parse(sessionStorage.getItem("last tap")) ?? { until: 0 };
let known = new Set();
const newUntil = new WeakMap();
let changedByOthers = false;
// The command that another phone has just sent, and what this one offered until then.
let rival;
let offers = [];
let lostRace = { boxes: [], until: 0 };
let isBusy = () => false;
let timer;

function listening() {
  return (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
}

function purpose(control) {
  const step = "step" in control.dataset && control.closest("[data-at-step]").dataset.atStep;
  const does = control.dataset.tap ?? control.getAttribute("hx-get") ?? control.textContent;
  return [does, step].join();
}

// A control is new when what it does is, or where it lies.
const signature = (control, { x, y }) => [purpose(control), Math.round(x), Math.round(y)].join();

const isNear = (x, y) => Math.hypot(x - last.x, y - last.y) < FINGERTIP_PX;
const meaning = (control) => control?.dataset.tap ?? control?.getAttribute("aria-label");
const isSameStepper = (control) =>
  Boolean(control?.dataset.repeats) && meaning(control) === last.tap;

function liesUnderLastTap(control, { left, right, top, bottom }) {
  const inside = left <= last.x && last.x <= right && top <= last.y && last.y <= bottom;
  return (inside || isNear((left + right) / 2, (top + bottom) / 2)) && !isSameStepper(control);
}

function deafUntil(control, box) {
  return Math.max(newUntil.get(control) ?? 0, liesUnderLastTap(control, box) ? last.until : 0);
}

const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

// A race is lost when another phone has done what this one offered too, and the offer has gone.
function noteOffers(controls, now) {
  const before = offers;
  offers = controls.map(([control, box]) => ({ box, does: purpose(control) }));
  if (!rival) return;
  const isTheirs = ({ does }) => does.split(/[&,]/)[0] === `do=${rival}`;
  const isGone = ({ does }) => !offers.some((offer) => offer.does === does);
  if (before.filter(isTheirs).some(isGone)) {
    const answers = before.filter((offer) => isTheirs(offer) || isGone(offer));
    lostRace = { boxes: answers.map(({ box }) => box), until: now + AFTER_LOST_RACE_MS };
  }
  rival = undefined;
}

function newFor(box, now) {
  const contested = lostRace.boxes.some((other) => overlap(box, other));
  return Math.max(now + AFTER_CHANGE_MS, contested ? lostRace.until : 0);
}

function look() {
  const now = Date.now();
  const controls = [...listening()].map((control) => [control, control.getBoundingClientRect()]);
  const [before, deaf] = [known, new Set()];
  let next = Number.POSITIVE_INFINITY;
  known = new Set();
  noteOffers(controls, now);
  for (const [control, box] of controls) {
    const signed = signature(control, box);
    known.add(signed);
    if (!("final" in control.dataset)) {
      if (changedByOthers && !before.has(signed)) newUntil.set(control, newFor(box, now));
    } else if (!newUntil.has(control)) {
      newUntil.set(control, before.size ? now + BEFORE_FINAL_MS : 0);
    }
    const until = deafUntil(control, box);
    if (until > now) next = Math.min(next, until);
    if (until > now || isBusy(control)) deaf.add(control);
  }
  changedByOthers = false;
  for (const control of new Set([...document.querySelectorAll("[aria-disabled]"), ...deaf])) {
    if (deaf.has(control)) control.setAttribute("aria-disabled", true);
    else control.removeAttribute("aria-disabled");
  }
  clearTimeout(timer);
  if (Number.isFinite(next)) timer = setTimeout(look, next - now + 1);
}

// Just before the next frame, so that measuring the controls does not hold up the change itself.
export const review = () => requestAnimationFrame(look);

// The screen has changed. A slow answer to my own tap may find my finger coming down again.
export function changed(byMe, rivalsCommand) {
  rival = byMe ? undefined : (rivalsCommand ?? rival);
  if (byMe) last.until = Math.max(last.until, Date.now() + AFTER_CHANGE_MS);
  else changedByOthers = true;
  review();
}

// Another phone has pressed Rematch, and this one's finger may be on its way to the same.
export function followTo(url) {
  sessionStorage.setItem("following", true);
  location.assign(url);
}

export function deafWhile(test) {
  isBusy = test;
}

// Whether it is the second half of a double tap.
function isEcho(event, control, at) {
  if (at >= last.until || isSameStepper(control)) return false;
  // A key press has no place, but it too can come twice.
  if (!event.detail) return control === last.control || Boolean(control?.closest("#message"));
  return (
    isNear(event.clientX, event.clientY) ||
    (control && liesUnderLastTap(control, control.getBoundingClientRect()))
  );
}

function remember(event, control, at, tap) {
  const place = event.detail ? { x: event.clientX, y: event.clientY } : {};
  last = { ...place, until: at + AFTER_TAP_MS, tap };
  sessionStorage.setItem("last tap", JSON.stringify(last));
  last.control = control;
  review();
}

addEventListener(
  "click",
  (event) => {
    const control = event.target.closest(CONTROLS);
    // When the finger came down, which a busy phone learns of late.
    const at = Date.now() - Math.max(0, performance.now() - event.timeStamp);
    if (changedByOthers) look();
    const echo = isEcho(event, control, at);
    const isNew = Boolean(control) && (newUntil.get(control) ?? 0) > at;
    const deaf = isNew || (control && isBusy(control));
    // The backdrop is a control too: it closes the sheet.
    if (!echo && (control || event.target.matches("dialog"))) {
      remember(event, control, at, deaf ? undefined : meaning(control));
    }
    if (isNew) last.missed = true;
    // A finger that goes on counting where its stepper was has not noticed the change.
    if (echo && last.missed && control?.dataset.repeats) last.until = at + AFTER_TAP_MS;
    if (echo || deaf) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

addEventListener("scroll", review, true);
addEventListener("resize", review);
// An iPhone shows `:active` only on a page that listens for touches.
addEventListener("touchstart", () => {}, { passive: true });
if (sessionStorage.getItem("following")) {
  sessionStorage.removeItem("following");
  lostRace = { boxes: [new DOMRect(0, 0, 1e4, 1e4)], until: Date.now() + AFTER_LOST_RACE_MS };
  changedByOthers = true;
}
look();

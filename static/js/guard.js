// The two rules for sure taps, which docs/scripts.md explains. A control that is ignoring taps has
// `aria-disabled`, and is dimmed.

const FINGERTIP_PX = 32;
const AFTER_TAP_MS = 500;
const AFTER_RESULT_MS = 250;
const AFTER_CHANGE_MS = 400;
export const CONTROLS = "button, a[href], summary, [type=radio], [type=checkbox]";

// The last tap: where it was, until when another there is its double, and the controls that it saw.
// The second half of a double tap may land on the next page, so the place outlives this one.
let last = { ...JSON.parse(sessionStorage.getItem("last tap")), known: new Set() };
sessionStorage.removeItem("last tap");
last.until = performance.now() + AFTER_RESULT_MS;

let known = new Set();
const newUntil = new WeakMap();
let changedByOthers = false;
let timer;

// A control is new when what it does is new, or where it lies.
export function signature(control) {
  const { x, y } = control.getBoundingClientRect();
  const step = "step" in control.dataset && control.closest("[data-at-step]").dataset.atStep;
  const does = control.dataset.tap ?? control.getAttribute("hx-get") ?? control.textContent;
  return [does, step, Math.round(x), Math.round(y)].join();
}

const isNear = (x, y) => Math.hypot(x - last.x, y - last.y) < FINGERTIP_PX;
const countsEveryTap = (control) => control?.dataset.repeats && last.known.has(signature(control));

function liesUnderLastTap(control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const inside = left <= last.x && last.x <= right && top <= last.y && last.y <= bottom;
  return (inside || isNear((left + right) / 2, (top + bottom) / 2)) && !countsEveryTap(control);
}

function look() {
  const [now, before] = [performance.now(), known];
  const top = document.querySelector("dialog[open]") ?? document;
  let next = Number.POSITIVE_INFINITY;
  known = new Set();
  for (const control of top.querySelectorAll(CONTROLS)) {
    const signed = signature(control);
    known.add(signed);
    if (changedByOthers && !before.has(signed)) newUntil.set(control, now + AFTER_CHANGE_MS);
    const until = Math.max(newUntil.get(control) ?? 0, liesUnderLastTap(control) ? last.until : 0);
    if (until > now) next = Math.min(next, until);
    if (until > now) control.setAttribute("aria-disabled", true);
    else control.removeAttribute("aria-disabled");
  }
  changedByOthers = false;
  clearTimeout(timer);
  if (Number.isFinite(next)) timer = setTimeout(look, next - now + 1);
}

// Just before the next frame, so that measuring the controls does not hold up the change itself.
export const review = () => requestAnimationFrame(look);

// The screen has changed. `uncovered` are controls that are new to the eye, though they were there.
export function changed(byMe, uncovered = []) {
  if (byMe) last.until = Math.max(last.until, performance.now() + AFTER_RESULT_MS);
  else changedByOthers = true;
  for (const control of uncovered) known.delete(signature(control));
  review();
}

function isDouble({ detail, clientX, clientY }, control) {
  if (performance.now() >= last.until || countsEveryTap(control)) return false;
  // A key press has no place, but it too can come twice.
  if (!detail) return control === last.control || Boolean(control?.closest("#message"));
  return isNear(clientX, clientY) || (control && liesUnderLastTap(control));
}

addEventListener(
  "click",
  (event) => {
    if (changedByOthers) look();
    const control = event.target.closest(CONTROLS);
    const double = isDouble(event, control);
    const isNew = newUntil.get(control) > performance.now();
    // The backdrop is a control too: it closes the sheet.
    if (!double && (control || event.target.matches("dialog"))) {
      const place = event.detail ? { x: event.clientX, y: event.clientY } : {};
      const until = performance.now() + AFTER_TAP_MS;
      last = { ...place, until, control, known: isNew ? new Set() : known };
      sessionStorage.setItem("last tap", JSON.stringify(place));
      if (isNew) control.dispatchEvent(new Event("tap:ignored", { bubbles: true }));
      review();
    }
    if (double || isNew) {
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
look();

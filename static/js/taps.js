// Buttons and forms with `data-tap` become taps.

import { deafWhile, review } from "./guard.js";
import { hush, page, sentence } from "./page.js";
import { send } from "./queue.js";
import { closeSheet } from "./sheets.js";

const SLOW_MS = 250;
const HOLD_MS = 600;
const REPEAT_MS = 250;

// Taps that are unanswered, or whose result has yet to be painted.
const pending = new Set();

deafWhile((control) => {
  const { tap, step, repeats } = (
    control.type === "submit" && control.form ? control.form : control
  ).dataset;
  if (tap === undefined || repeats) return false;
  return [...pending].some(
    (sent) => sent.tap === tap || (sent.step !== undefined && step !== undefined),
  );
});

export function showPending() {
  for (const tap of pending) if (tap.seq <= page.seq) pending.delete(tap);
  document.body.toggleAttribute("data-busy", pending.size > 0);
  document.body.classList.toggle(
    "slow",
    [...pending].some((tap) => performance.now() - tap.at >= SLOW_MS),
  );
  review();
}

// Later sources win: a form's fields, its own values, its picked choice's, then its button's.
function fieldsOf(source, button) {
  const isForm = source.matches("form");
  const fields = new URLSearchParams(isForm ? new FormData(source) : "");
  for (const element of [source, source.querySelector(":checked[data-tap]"), button]) {
    for (const [name, value] of new URLSearchParams(element?.dataset.tap)) fields.set(name, value);
  }
  // A sheet may be behind the screen, and its tap names the moment that it was drawn for.
  fields.set("seen", source.closest("[data-seq]").dataset.seq);
  return fields;
}

function nameOf(source, button) {
  // A cell's own name is in compass words, which are only for those who cannot see the map.
  if (source.dataset.at) return sentence("map");
  if (source.closest(".undo")) return source.textContent.trim();
  const named =
    source.querySelector(":checked[data-tap]") ?? button ?? source.querySelector("label") ?? source;
  const name = named.getAttribute("aria-label") ?? (named.querySelector("b") ?? named).textContent;
  const typed = [...source.querySelectorAll("input[inputmode]")].map((input) => input.value);
  return [name, ...typed].join(" ").replace(/\s+/g, " ").trim();
}

function tap(source, button) {
  const sent = { tap: source.dataset.tap, step: source.dataset.step };
  send(fieldsOf(source, button), nameOf(source, button), {
    sent() {
      pending.add(Object.assign(sent, { at: performance.now(), seq: undefined }));
      showPending();
      setTimeout(showPending, SLOW_MS + 5);
    },
    answered({ seq, message, insist }) {
      sent.seq = seq ?? 0;
      showPending();
      if (message) letGo();
      return source.matches("form") && formAnswered(source, seq, !insist && message);
    },
  });
  hush();
}

// Whether the form has shown the refusal itself.
function formAnswered(form, seq, message) {
  const { revert, close } = form.dataset;
  if (!seq && revert !== undefined) form.reset();
  if (seq && close !== undefined && form.closest("dialog")) closeSheet();
  const slot = message && form.isConnected && form.querySelector(".problem");
  if (!slot) return false;
  slot.textContent = message;
  slot.scrollIntoView({ block: "nearest" });
  return true;
}

// A long press repeats a stepper, no faster than its taps are answered, so that none pile up.
let held;

function letGo() {
  clearTimeout(held?.timer);
}

function repeat(button, meant) {
  if (button.dataset.tap !== meant || button.dataset.repeats !== "held" || !button.isConnected)
    return;
  if (!pending.size) {
    held.repeated = true;
    tap(button);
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

document.addEventListener(
  "click",
  ({ target, detail }) => {
    const source = target.closest("[data-tap]:not(form, input, option)");
    if (!source || (source.type === "submit" && source.form) || (detail && held?.repeated)) return;
    tap(source);
  },
  true,
);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.dataset.tap === undefined) return;
  event.preventDefault();
  form.querySelector(".problem")?.replaceChildren();
  tap(form, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.form && "onChange" in target.form.dataset) target.form.requestSubmit();
});

// Enter fires both "change" and "submit". Leaving the field makes it one.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-on-change] input")) {
    event.preventDefault();
    event.target.blur();
  }
});

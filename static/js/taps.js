// Buttons and forms with `data-tap` become taps.

import { hush, page, say } from "./page.js";
import { send } from "./queue.js";
import { closeSheet } from "./sheets.js";

// A button that has just appeared may be under a finger that meant something else.
const GUARD_MS = 400;
const SLOW_MS = 250;
const GUARDED = "button[data-step], .stage button:not([data-unguarded] *), .actions button";

let guardedUntil = 0;

// Taps that are unanswered, or whose result has yet to be painted.
const pending = new Set();

export function guard(stepMoved) {
  if (stepMoved) {
    guardedUntil = performance.now() + GUARD_MS;
    setTimeout(guard, GUARD_MS + 5);
  }
  for (const tap of pending) if (tap.seq <= page.seq) pending.delete(tap);
  document.body.toggleAttribute("data-busy", pending.size > 0);
  document.body.classList.toggle("slow", [...pending].some((tap) => performance.now() - tap.at >= SLOW_MS));
  const fresh = performance.now() < guardedUntil;
  const answered = [...pending].some((tap) => tap.isStep);
  const selector = fresh ? GUARDED : answered ? "button[data-step]" : null;
  for (const button of document.querySelectorAll("[aria-disabled]")) button.removeAttribute("aria-disabled");
  if (selector) for (const button of document.querySelectorAll(selector)) button.setAttribute("aria-disabled", true);
}

function tap(fields, source, form) {
  const sent = { isStep: "step" in source.dataset, at: performance.now() };
  pending.add(sent);
  send(fields, (answer) => {
    sent.seq = answer.seq ?? 0;
    guard();
    if (answer.message) refused(answer, fields, source, form);
    else if (form) accepted(form);
  });
  guard();
  setTimeout(guard, SLOW_MS + 5);
}

function refused({ message, insist }, fields, source, form) {
  const slot = form?.isConnected && form.querySelector(".problem");
  if (slot && !insist) {
    slot.textContent = message;
    slot.scrollIntoView({ block: "nearest" });
  } else {
    say(message, insist, () => tap(`${fields}&anyway=1`, source, form));
  }
  if (form && "revert" in form.dataset) form.reset();
}

function accepted(form) {
  if ("reset" in form.dataset) form.reset();
  if ("close" in form.dataset && form.closest("dialog")) closeSheet();
}

// Later sources win: a form's fields, then its own values, then its button's.
function fieldsOf(fields, ...elements) {
  for (const element of elements) {
    for (const [name, value] of new URLSearchParams(element?.dataset.tap)) fields.set(name, value);
  }
  fields.set("step", page.step);
  return fields;
}

document.addEventListener("click", (event) => {
  if (event.target.closest("[aria-disabled]")) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const source = event.target.closest("[data-tap]:not(form)");
  if (!source || source.type === "submit") return;
  hush();
  tap(fieldsOf(new URLSearchParams(), source), source);
  if (source.dataset.fills) source.closest(".sheet").querySelector("input[name=name]").value = source.dataset.fills;
  if (source.dataset.fills) source.parentElement.replaceChildren();
}, true);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.tap) return;
  event.preventDefault();
  const fields = fieldsOf(new URLSearchParams(new FormData(form)), form, event.submitter);
  form.querySelector(".problem")?.replaceChildren();
  hush();
  tap(fields, form, form);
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

// Buttons and forms with `data-tap` become taps.

import { hush, isOffline, say, sayOffline, sentence } from "./page.js";
import { send, tapsMissingFrom } from "./queue.js";
import { closeSheet } from "./sheets.js";
import { changeBy, continueRun, letGo, wasHeld } from "./steppers.js";

const SLOW_MS = 250;

export function showPending() {
  const pending = tapsMissingFrom(document.body);
  document.body.toggleAttribute("data-busy", pending.length > 0);
  document.body.classList.toggle("slow", Date.now() - pending[0]?.at >= SLOW_MS);
}

document.addEventListener("taps:changed", showPending);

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
  if (source.closest(".undo")) return source.querySelector("b").textContent;
  const named =
    source.querySelector(":checked[data-tap]") ?? button ?? source.querySelector("label") ?? source;
  const name = named.getAttribute("aria-label") ?? (named.querySelector("b") ?? named).textContent;
  return name.replace(/\s+/g, " ").trim();
}

// Until a tap's result is on screen, the same tap again would count twice, and another step would
// answer a screen that is about to go.
function isInTheWayOf({ tap, step, repeats }, earlier, isLatest) {
  const again = isLatest && earlier.does === tap && !repeats && !earlier.change;
  return again || (earlier.isStep && step !== undefined);
}

function tap(source, button) {
  const [fields, name] = [fieldsOf(source, button), nameOf(source, button)];
  const awaited = tapsMissingFrom(document.body).findLast((earlier, index, all) =>
    isInTheWayOf(source.dataset, earlier, index === all.length - 1),
  );
  if (awaited) return say(sentence("early", { tap: name, earlier: awaited.name }));
  const [does, isStep] = [source.dataset.tap, "step" in source.dataset];
  send({ fields: String(fields), name, does, isStep, change: changeBy(fields) }, (answer) => {
    if (answer.message) letGo();
    return source.matches("form") && formAnswered(source, answer);
  });
  continueRun(source);
  setTimeout(showPending, SLOW_MS + 5);
  hush();
}

// Whether the form has shown the refusal itself.
function formAnswered(form, { seq, message, insist }) {
  const { revert, close } = form.dataset;
  if (!seq && revert !== undefined) form.reset();
  if (seq && close !== undefined && form.closest("dialog")) closeSheet();
  const slot = message && !insist && form.isConnected && form.querySelector(".problem");
  if (!slot) return false;
  slot.textContent = message;
  slot.scrollIntoView({ block: "nearest" });
  return true;
}

document.addEventListener("tap:ignored", () => say(sentence("changed")));

// A link or a plain form cannot wait, and would leave the table for the browser's error page.
document.addEventListener("click", (event) => {
  if (!isOffline() || !event.target.closest("a[href], [method=post] [type=submit]")) return;
  event.preventDefault();
  sayOffline();
});

document.addEventListener(
  "click",
  ({ target, detail }) => {
    const source = target.closest("[data-tap]:not(form, input, option)");
    if (!source || (source.type === "submit" && source.form) || (detail && wasHeld())) return;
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

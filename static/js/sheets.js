// htmx fetches each sheet into the one dialog.

import { changed } from "./guard.js";
import { keepMessageOutside, page, say, sayOffline } from "./page.js";
import { keepRun } from "./steppers.js";

const RETRY_MS = 1000;

const dialog = document.getElementById("sheet");
// Whether the latest change, which an open sheet then follows, was this phone's doing.
let byMe = true;

export function closeSheet(mine = true) {
  dialog.close();
  keepMessageOutside(dialog);
  dialog.replaceChildren();
  if (!mine) keepRun();
  changed(mine);
}

export function refreshSheet(mine) {
  byMe = mine;
  document.body.dispatchEvent(new Event("table:changed"));
}

// A form's button says what it will do.
function nameChoice() {
  const form = dialog.querySelector("[data-names-choice]");
  const choice = form?.querySelector(":checked")?.getAttribute("aria-label");
  if (choice) form.querySelector("[type=submit]").textContent = choice;
}

dialog.addEventListener("change", nameChoice);
// Typing fetches the names that match, which may move the sheet's buttons.
dialog.addEventListener("input", () => {
  byMe = true;
});

const opensSheet = (context) => context.target === dialog;

document.addEventListener("htmx:config:request", ({ detail }) => {
  detail.ctx.request.headers["X-Build"] = page.build;
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const gone = ctx.response.headers.has("X-Sheet-Gone");
  if (!gone && ctx.response.status < 400) return opensSheet(ctx) && keepMessageOutside(dialog);
  event.preventDefault();
  const wasOpen = gone && !opensSheet(ctx) && ctx.target.isConnected;
  if (wasOpen) closeSheet(byMe);
  if (opensSheet(ctx) || (wasOpen && !byMe)) say(JSON.parse(ctx.text).message);
});

document.addEventListener("htmx:error", ({ detail }) => {
  if (detail.ctx && opensSheet(detail.ctx)) sayOffline();
  else if (dialog.open) setTimeout(refreshSheet, RETRY_MS, byMe);
});

document.addEventListener("htmx:after:settle", ({ target }) => {
  if (!dialog.contains(target)) return;
  nameChoice();
  if (target !== dialog && !byMe) keepRun();
  changed(target === dialog || byMe);
  if (target !== dialog) return;
  if (!dialog.open) dialog.showModal();
  // One entry serves every sheet, so that the phone's Back closes the sheet and not the table.
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  // A keyboard would hide the names and times that are there to be tapped.
  const field = dialog.querySelector(
    ".form[data-close]:not(.card, :has(#matches > *), .group + *) input",
  );
  (field ?? dialog.querySelector(".content")).focus();
  // The table may have changed while the sheet was on its way.
  if (Number(dialog.firstElementChild.dataset.seq) < page.seq) refreshSheet(false);
});

addEventListener("popstate", ({ state }) => {
  if (dialog.open) closeSheet();
  else if (!state?.sheet) history.back();
});

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("[data-close]:not(form)")) closeSheet();
});

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeSheet();
});

visualViewport.addEventListener("resize", () => {
  const { height, offsetTop, scale } = visualViewport;
  const covered = scale === 1 ? Math.max(0, innerHeight - height - offsetTop) : 0;
  dialog.style.setProperty("--covered", `${covered}px`);
});

// htmx fetches each sheet into the one dialog.

import { keepMessageOutside, page, say, sayOffline } from "./page.js";

const dialog = document.getElementById("sheet");

export function closeSheet() {
  dialog.close();
  keepMessageOutside(dialog);
  dialog.replaceChildren();
}

const opensSheet = (context) => context.target === dialog;

document.addEventListener("htmx:config:request", ({ detail }) => {
  detail.ctx.request.headers["X-Build"] = page.build;
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const gone = ctx.response.headers.has("X-Sheet-Gone");
  if (!gone && ctx.response.status < 400) return opensSheet(ctx) && keepMessageOutside(dialog);
  event.preventDefault();
  if (gone && (opensSheet(ctx) || ctx.target.isConnected)) closeSheet();
  if (opensSheet(ctx)) say(JSON.parse(ctx.text).message);
});

document.addEventListener("htmx:error", ({ detail }) => {
  if (detail.ctx && opensSheet(detail.ctx)) sayOffline();
});

document.addEventListener("htmx:after:settle", ({ target }) => {
  if (target !== dialog) return;
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("button").focus();
  dialog.scrollTop = 0;
});

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("[data-close]:not(form)")) closeSheet();
});

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeSheet();
});

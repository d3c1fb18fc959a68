// A table's page: paint what the stream sends, and tidy up after each paint.

import "./awake.js";
import { showEffects } from "./effects.js";
import { changed } from "./guard.js";
import { showMaps } from "./map.js";
import { announce, page } from "./page.js";
import { showPreferences } from "./preferences.js";
import { drain } from "./queue.js";
import { refreshSheet } from "./sheets.js";
import { keepRun } from "./steppers.js";
import { follow } from "./stream.js";
import { showPending } from "./taps.js";

let pickedRadio;
let painting = Promise.resolve();

// A morph keeps controls as they are under a finger, and lets a bar slide. The rest is quicker to
// replace.
async function swap(regions) {
  let text = "";
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (/<(a|button|details|form)\b|<\w+ data-morph/.test(html)) {
      text += `<hx-partial hx-target="#${id}" hx-swap="innerMorph">${html}</hx-partial>`;
    } else {
      region.innerHTML = html;
    }
  }
  if (text)
    await htmx.swap({ text, target: document.body, sourceElement: document.body, swap: "none" });
}

async function paint({ regions, seq, step, mine, lastTap }, live) {
  // A log only gets shorter by a restore, and the taps that this page remembers are then gone.
  if (seq < page.seq) return location.reload();
  const focused = document.activeElement;
  const stage = document.querySelector("main").className;
  Object.assign(page, { seq, atStep: step, lastTap });
  await swap(regions);
  if (!mine) keepRun();
  changed(mine);
  showPending();
  showEffects(live);
  showMaps();

  // The server's preselected color must not push aside one that was picked by hand.
  if (pickedRadio?.isConnected && !pickedRadio.disabled) pickedRadio.checked = true;
  if (!focused.isConnected) document.querySelector("main").focus({ preventScroll: true });
  if (stage !== document.querySelector("main").className)
    document.querySelector("main").scrollTo(0, 0);
  refreshSheet(mine);
}

document.addEventListener("change", ({ target }) => {
  if (target.type === "radio") pickedRadio = target;
});

document.addEventListener("click", ({ target }) => {
  const url = target.closest("[data-picture]")?.dataset.picture;
  if (url) import("./picture.js").then(({ savePicture }) => savePicture(url));
});

document.addEventListener("htmx:after:settle", ({ target }) => {
  if (!target.closest("dialog")) return;
  showPreferences();
  showEffects(true);
  showMaps();
});

if (page.notice) announce(page.notice);
showEffects(false);
showMaps();
drain();
follow((change, live) => {
  // If a paint fails, the page no longer matches the server, and only a reload can tell how.
  painting = painting.then(() => paint(change, live)).catch(() => location.reload());
});

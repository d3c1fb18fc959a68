// A table's page: paint what the stream sends, and tidy up after each paint.

import { showEffects } from "./effects.js";
import { page } from "./page.js";
import { showPreferences } from "./preferences.js";
import { drain } from "./queue.js";
import { follow } from "./stream.js";
import { guard } from "./taps.js";

const rematchWasOpen = document.querySelector("[data-follow]");
let pickedRadio;
let painting = Promise.resolve();

function loadMaps() {
  if (document.querySelector("[data-focus]")) import("./map.js").then(({ followAction }) => followAction());
}

// A morph keeps controls as they are under a finger. A region without any is quicker to replace.
async function swap(regions) {
  let text = "";
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (/<(a|button|details|form|svg)\b/.test(html)) {
      text += `<hx-partial hx-target="#${id}" hx-swap="innerMorph">${html}</hx-partial>`;
    } else {
      region.innerHTML = html;
    }
  }
  if (text) await htmx.swap({ text, target: document.body, sourceElement: document.body, swap: "none" });
}

function showStage() {
  const stage = document.getElementById("now");
  for (const scroller of [document.documentElement, document.querySelector("main"), stage]) scroller?.scrollTo(0, 0);
  // Only a short or crowded screen scrolls as a whole, and there the stage comes first.
  const { scrollHeight, clientHeight } = document.documentElement;
  if (stage?.closest(".busy") && scrollHeight > clientHeight) stage.scrollIntoView({ block: "nearest" });
}

async function paint({ regions, seq, step }, live) {
  const focused = document.activeElement;
  const stage = document.getElementById("now")?.className;
  await swap(regions);
  const stepMoved = step !== page.step;
  Object.assign(page, { seq, step });
  guard(stepMoved);
  showEffects(live);
  loadMaps();

  // The server's preselected color must not push aside one that was picked by hand.
  if (pickedRadio?.isConnected && !pickedRadio.disabled) pickedRadio.checked = true;
  if (!focused.isConnected) document.querySelector("main").focus({ preventScroll: true });
  if (stage !== document.getElementById("now")?.className) showStage();
  const rematch = document.querySelector("[data-follow]");
  if (rematch && !rematchWasOpen) location.assign(rematch.href);
  document.body.dispatchEvent(new Event("table:changed"));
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
  loadMaps();
  guard();
});

showEffects(false);
loadMaps();
drain();
follow((change, live) => {
  // If a paint fails, the page no longer matches the server, and only a reload can tell how.
  painting = painting.then(() => paint(change, live)).catch(() => location.reload());
});

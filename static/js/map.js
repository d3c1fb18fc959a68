// A map turns with its phone, follows the action, pans under a finger, and lets a piece be lifted.

import { review } from "./guard.js";

const PAN_PX = 10;
const HOLD_MS = 500;
const KEYS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

const root = document.documentElement;
// Where a player sits holds for one table.
const TURN = `turn ${document.body.dataset.taps}`;
const followed = new WeakMap();
let finger;

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// By geometry, as a cell that takes no taps gets no events. Of pieces that overlap, the nearest.
function under(map, selector, { x, y }) {
  const distance = (element) => Math.hypot(middleOf(element).x - x, middleOf(element).y - y);
  const hit = [...map.querySelectorAll(selector)].filter((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left <= x && x < right && top <= y && y < bottom;
  });
  return hit.sort((one, other) => distance(one) - distance(other))[0];
}

// As little as brings the cell and its neighbours into view, from the middle of a new map.
function follow(pan, cell) {
  if (!followed.has(pan)) {
    pan.scrollTo(
      (pan.scrollWidth - pan.clientWidth) / 2,
      (pan.scrollHeight - pan.clientHeight) / 2,
    );
  }
  const [seen, wanted] = [middleOf(pan), middleOf(cell)];
  const beyond = (offset, size) =>
    Math.sign(offset) *
    Math.max(0, Math.abs(offset) - Math.max(0, size / 2 - cell.offsetWidth * 1.5));
  pan.scrollBy(
    beyond(wanted.x - seen.x, pan.clientWidth),
    beyond(wanted.y - seen.y, pan.clientHeight),
  );
}

function arrange() {
  for (const pan of document.querySelectorAll(".pan")) {
    const ranks = pan.querySelectorAll(".rank");
    const size = [ranks[0].children.length, ranks.length];
    const [across, down] = root.dataset.turn % 2 ? size.reverse() : size;
    pan.style.setProperty("--across", across);
    pan.style.setProperty("--down", down);
    const { focus } = pan.querySelector("[data-focus]").dataset;
    const view = [focus, across, down, root.dataset.turn, pan.clientWidth, pan.clientHeight].join();
    if (followed.get(pan) !== view) follow(pan, pan.querySelector(`[data-at="${focus}"]`));
    followed.set(pan, view);
  }
  review();
}

function light(line) {
  const stage = line.closest("main, dialog");
  for (const each of stage.querySelectorAll("[data-lights]")) {
    each.setAttribute("aria-pressed", each === line);
  }
  for (const route of stage.querySelectorAll("[data-mover]")) {
    route.classList.toggle("lit", route.dataset.mover === line.dataset.lights);
  }
  return stage.querySelector(".lit");
}

export function showMaps() {
  const line =
    document.querySelector("[data-lights][aria-pressed=true]") ??
    document.querySelector("[data-lights]");
  if (line) light(line);
  root.dataset.turn = localStorage.getItem(TURN) ?? 0;
  root.toggleAttribute("data-unoriented", localStorage.getItem(TURN) === null);
  arrange();
}

function openRoom(map, cell) {
  const link = map.querySelector(":scope > [hx-get]");
  if (!link || !cell) return;
  const url = new URL(link.getAttribute("hx-get"), location);
  url.searchParams.set("at", cell.dataset.at);
  htmx.ajax("GET", url.pathname + url.search, "#sheet");
}

function hold() {
  const { map, at } = finger;
  if (!map.querySelector("form")) return;
  const piece = under(map, "[data-piece]", at);
  Object.assign(finger, { busy: "holding", from: under(map, ".cell", at) });
  if (!piece) return openRoom(map, finger.from);
  // Outside the stage, from whose corner older browsers would measure a fixed position.
  finger.lifted = (map.closest("dialog") ?? document.body).appendChild(piece.cloneNode(true));
  finger.lifted.classList.add("lifted");
  navigator.vibrate?.(30);
  carry(at);
}

function carry(at) {
  Object.assign(finger.lifted.style, { left: `${at.x}px`, top: `${at.y}px` });
  finger.over?.classList.remove("target");
  finger.over = under(finger.map, ".pan", at) && under(finger.map, ".cell", at);
  finger.over?.classList.add("target");
}

function drop({ map, lifted, from, over }) {
  if (over === from) return openRoom(map, from);
  const form = map.querySelector("form");
  form.elements.piece.value = lifted.dataset.piece;
  form.elements.at.value = over.dataset.at;
  form.requestSubmit();
}

document.addEventListener("pointerdown", ({ target, pointerId, x, y, button, isPrimary }) => {
  if (!isPrimary) return;
  const pan = !button && target.closest(".pan");
  finger = pan && { pan, map: pan.parentElement, pointerId, at: { x, y } };
  if (finger) finger.timer = setTimeout(hold, HOLD_MS);
});

document.addEventListener("pointermove", ({ pointerId, x, y }) => {
  if (finger?.pointerId !== pointerId) return;
  if (finger.lifted) return carry({ x, y });
  const [dx, dy] = [finger.at.x - x, finger.at.y - y];
  if (!finger.busy && Math.hypot(dx, dy) > PAN_PX) finger.busy = "panning";
  if (finger.busy !== "panning") return;
  clearTimeout(finger.timer);
  finger.pan.scrollBy(dx, dy);
  finger.at = { x, y };
});

for (const end of ["pointerup", "pointercancel"]) {
  document.addEventListener(end, ({ pointerId }) => {
    if (finger?.pointerId !== pointerId) return;
    clearTimeout(finger.timer);
    finger.pointerId = undefined;
    finger.lifted?.remove();
    finger.over?.classList.remove("target");
    if (finger.over && end === "pointerup") drop(finger);
  });
}

// On the window, so that the end of a pan or a hold is stopped before anything takes it for a tap.
addEventListener(
  "click",
  (event) => {
    if (event.detail && finger?.busy) return event.stopPropagation();
    const turns = Boolean(event.target.closest("[data-turn-map]"));
    if (turns) root.dataset.turn = (Number(root.dataset.turn) + 1) % 4;
    const accepts = event.target.closest(".cell, .compass") && document.querySelector(".pan");
    if (turns || accepts) localStorage.setItem(TURN, root.dataset.turn);
    if (turns) arrange();
  },
  true,
);

// A tap on a mover's line lights its path and brings that into view.
document.addEventListener("click", ({ target }) => {
  const line = target.closest("[data-lights]");
  if (!line) return;
  const route = light(line);
  const pan = route.closest(".pan");
  pan.scrollBy(middleOf(route).x - middleOf(pan).x, middleOf(route).y - middleOf(pan).y);
});

// A right click, or the keyboard's menu key. A finger's long press is already being timed.
document.addEventListener("contextmenu", (event) => {
  const map = event.target.closest(".map");
  if (!map) return;
  event.preventDefault();
  if (finger?.pointerId === undefined)
    openRoom(map, event.target.closest(".cell") ?? under(map, ".cell", event));
});

// The arrow keys go to the next cell that way on the screen, across any gap.
document.addEventListener("keydown", (event) => {
  const [cell, way] = [event.target.closest(".cell"), KEYS[event.key]];
  if (!cell || !way) return;
  event.preventDefault();
  const { x, y } = middleOf(cell);
  const pan = cell.closest(".pan");
  for (
    let far = cell.offsetWidth;
    far < pan.scrollWidth + pan.scrollHeight;
    far += cell.offsetWidth
  ) {
    const next = under(pan, ".cell:enabled", { x: x + way[0] * far, y: y + way[1] * far });
    if (next) return next.focus();
  }
});

addEventListener("resize", arrange);

// Maps follow the action, and can be dragged, pinched and zoomed in between.

const DRAG_PX = 8;
const [CLOSEST, FARTHEST] = [150, 3000];

const followed = new WeakMap();
const fingers = new Map();
let dragged = 0;

export function followAction() {
  for (const map of document.querySelectorAll("[data-focus]")) {
    if (followed.get(map) !== map.dataset.focus) map.setAttribute("viewBox", map.dataset.focus);
    followed.set(map, map.dataset.focus);
  }
}

function adjust(map, zoom, dx = 0, dy = 0) {
  const { x, y, width, height } = map.viewBox.baseVal;
  const scale = map.getScreenCTM().a;
  const shrink = Math.min(Math.max(width / zoom, CLOSEST), FARTHEST) / width;
  const [left, top, wide, high] = map.dataset.whole.split(" ").map(Number);
  // The middle of the view stays over the dungeon, so that it cannot be lost in the dark.
  const middleX = Math.min(Math.max(x + width / 2 - dx / scale, left), left + wide);
  const middleY = Math.min(Math.max(y + height / 2 - dy / scale, top), top + high);
  const [newWidth, newHeight] = [width * shrink, height * shrink];
  map.setAttribute(
    "viewBox",
    [middleX - newWidth / 2, middleY - newHeight / 2, newWidth, newHeight].join(" "),
  );
}

const distance = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

document.addEventListener("pointerdown", (event) => {
  const map = event.target.closest("[data-focus]");
  if (!fingers.size) dragged = 0;
  if (map) fingers.set(event.pointerId, { map, event });
});

document.addEventListener("pointermove", (event) => {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const { map, event: last } = finger;
  const other = [...fingers.values()].find((each) => each !== finger)?.event;
  const zoom = other ? distance(event, other) / (distance(last, other) || 1) : 1;
  adjust(
    map,
    zoom,
    (event.clientX - last.clientX) / fingers.size,
    (event.clientY - last.clientY) / fingers.size,
  );
  dragged += distance(event, last);
  finger.event = event;
});

for (const end of ["pointerup", "pointercancel"]) {
  document.addEventListener(end, ({ pointerId }) => fingers.delete(pointerId));
}

// On the window, so that the end of a drag is stopped before anything takes it for a tap.
addEventListener(
  "click",
  (event) => {
    if (dragged > DRAG_PX && event.target.closest("[data-focus]")) return event.stopPropagation();
    const button = event.target.closest("[data-zoom]");
    if (button) adjust(button.closest(".map").querySelector("svg"), Number(button.dataset.zoom));
  },
  true,
);

document.addEventListener(
  "wheel",
  (event) => {
    const map = event.target.closest("dialog [data-focus]");
    if (!map) return;
    event.preventDefault();
    adjust(map, event.deltaY < 0 ? 1.2 : 1 / 1.2);
  },
  { passive: false },
);

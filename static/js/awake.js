// Keeps the screen on. Plain http has no wake lock, but a phone stays awake while a video plays.

import { isOn, needsFilm } from "./preferences.js";

let video;
let lock;

function stillVideo() {
  const made = Object.assign(document.createElement("video"), { id: "awake", playsInline: true });
  made.setAttribute("aria-hidden", true);
  if (needsFilm) {
    made.src = new URL("../silence.mp4", import.meta.url);
    // An iPhone sleeps through a video that loops.
    made.ontimeupdate = () => {
      if (made.currentTime > 5) made.currentTime = 0;
    };
  } else {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    Object.assign(made, { muted: true, srcObject: canvas.captureStream() });
    canvas.getContext("2d").fillRect(0, 0, 2, 2);
  }
  return document.body.appendChild(made);
}

async function keepAwake() {
  if (document.hidden || !isOn("awake")) {
    video?.pause();
    await lock?.release();
  } else if (!navigator.wakeLock) {
    video ??= stillVideo();
    await video.play();
  } else if (lock?.released !== false) {
    lock = await navigator.wakeLock.request();
  }
}

// A browser may refuse until the first tap, so each tap tries again.
const attempt = () => keepAwake().catch(() => {});
for (const chance of ["click", "visibilitychange"]) document.addEventListener(chance, attempt);
attempt();

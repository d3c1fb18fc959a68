// Keeps the screen on. Plain http has no wake lock, but Android stays awake while a video plays.

let video;

function stillVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const made = Object.assign(document.createElement("video"), { id: "awake", muted: true });
  made.setAttribute("aria-hidden", true);
  made.srcObject = canvas.captureStream();
  canvas.getContext("2d").fillRect(0, 0, 2, 2);
  return document.body.appendChild(made);
}

async function hold() {
  if (navigator.wakeLock) return navigator.wakeLock.request();
  if (!/Android/.test(navigator.userAgent)) throw new Error("no means");
  video ??= stillVideo();
  return video.play();
}

function keepAwake() {
  const note = (awake) => () => document.documentElement.classList.toggle("awake", awake);
  if (!document.hidden) hold().then(note(true), note(false));
}

document.addEventListener("visibilitychange", keepAwake);
keepAwake();

// The table's changes, as server-sent events. A connection can die without saying so, so silence
// for longer than two pings counts as a break. Every connection starts with the whole screen.

import { page, reportTrouble, say } from "./page.js";

const SILENCE_MS = 3400;
const FIRST_PATIENCE_MS = 900;
const RETRY_MS = 600;
const MOST_IDLE = 5;
const BUSY_RETRY_MS = 5000;

export function follow(onChange) {
  let source;
  let timer;
  let patience = FIRST_PATIENCE_MS;

  function stop() {
    clearTimeout(timer);
    source?.close();
  }

  function reconnectIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      reportTrouble({ stream: true });
      reconnect();
    }, ms);
  }

  // The browser's idle connections may be dead too, and it would try them one after another. A
  // request on each finds that out for all of them at once, and giving up on it closes that one.
  function reconnect() {
    stop();
    for (let idle = 0; idle < MOST_IDLE && !document.hidden; idle++) {
      const signal = AbortSignal.timeout(FIRST_PATIENCE_MS);
      fetch("/healthz", { cache: "no-store", signal }).catch(() => {});
    }
    connect();
  }

  function connect() {
    stop();
    // A browser allows only six connections to one server, so hidden tabs give theirs up.
    if (document.hidden) return;
    let caughtUp = false;
    source = new EventSource(page.stream);
    // The browser may try a dead socket first, so give up early; a slow network gets longer each time.
    reconnectIn(patience);
    patience = Math.min(patience * 1.5, BUSY_RETRY_MS);
    source.onopen = () => {
      patience = FIRST_PATIENCE_MS;
      reconnectIn(SILENCE_MS);
    };
    source.onerror = () => {
      source.close();
      reconnectIn(RETRY_MS);
    };
    source.onmessage = ({ data }) => {
      const change = JSON.parse(data);
      if (change.reload || change.go) {
        stop();
        return change.go ? location.assign(change.go) : location.reload();
      }
      if (change.message) {
        source.close();
        say(change.message);
        return reconnectIn(BUSY_RETRY_MS);
      }
      reconnectIn(SILENCE_MS);
      if (!change.regions) return;
      onChange(change, caughtUp);
      if (!caughtUp) reportTrouble({ stream: false });
      caughtUp = true;
    };
  }

  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
  addEventListener("pagehide", stop);
  addEventListener("pageshow", ({ persisted }) => persisted && reconnect());
  connect();
}

// Taps go out one at a time, in order, until the server has answered each. Its key makes a retry
// apply once, and each is kept until then, even if the tab is closed.

import { announce, ask, page, reportTrouble, say, sentence } from "./page.js";

const TIMEOUT_MS = 4000;
const RETRY_MS = 700;
const OLD_MS = 10 * 60 * 1000;
const MOST_NAMED = 4;
const MOST_REMEMBERED = 50;
const WORTH_RETRYING = [408, 429, 502, 503, 504];

// An item to each tap, so that two tabs do not overwrite each other's.
const queue = Object.keys(localStorage)
  .filter((item) => item.startsWith(page.taps))
  .map((item) => ({ ...JSON.parse(localStorage.getItem(item)), fromEarlierPage: true }))
  .sort((one, other) => one.at - other.at);
const keep = (tap) => localStorage.setItem(page.taps + tap.key, JSON.stringify(tap));
const forget = (tap) => localStorage.removeItem(page.taps + tap.key);
let sending = false;

// The first release kept its waiting taps elsewhere, in a form that can no longer be sent.
const oldPlace = page.taps.replace(/tap$/, "");
const unsendable = JSON.parse(sessionStorage.getItem(oldPlace) ?? "[]").map((fields) => {
  const tap = new URLSearchParams(fields);
  const words = [tap.get("counter") ?? tap.get("do"), tap.get("by") ?? tap.get("amount")];
  return words.join(" ").replaceAll("_", " ").trim();
});
sessionStorage.removeItem(oldPlace);
if (unsendable.length) announce(sentence("unsendable", { taps: unsendable.join(", ") }));

const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// Accepted taps are remembered for a while, as a sheet may be drawn later than the screen behind it.
let accepted = [];
export const recentTaps = () => [...accepted, ...queue];
const tell = () => document.dispatchEvent(new Event("taps:changed"));

// The taps whose results are not in this part of the page yet. `root` says which row of the log it
// was drawn at, and this browser's last tap by then, which can arrive before that tap's own answer.
export function tapsMissingFrom(root) {
  const [taps, drawnAt] = [recentTaps(), Number(root.dataset.seq)];
  const included = taps.slice(0, taps.findIndex(({ key }) => key === root.dataset.lastTap) + 1);
  for (const tap of included) tap.seq = Math.min(tap.seq ?? drawnAt, drawnAt);
  return taps.filter(({ seq }) => !(seq <= drawnAt));
}

// A tap has its form `fields` and the `name` of what was pressed. `onAnswer` returns true if it has
// shown a refusal itself.
export function send(tap, onAnswer) {
  enqueue({ ...tap, key: newKey(), onAnswer });
}

function enqueue(tap) {
  tap.at = Math.max(Date.now(), (queue.at(-1)?.at ?? 0) + 1);
  queue.push(tap);
  drain();
  tell();
  keep(tap);
}

// The server's answer, or nothing if the tap should be sent again.
async function post({ fields, key }) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(page.taps, {
      method: "POST",
      headers: { "X-Build": page.build },
      body: new URLSearchParams(`${fields}&key=${key}`),
      signal: abort.signal,
    });
    // A proxy's own error page is not JSON.
    const ours = response.headers.get("Content-Type") === "application/json";
    const answer = ours
      ? await response.json()
      : { message: `${response.status} ${response.statusText}` };
    if (!WORTH_RETRYING.includes(response.status)) return answer;
    if (ours) say(answer.message);
  } catch {
    // No answer is the same as "try again".
  } finally {
    clearTimeout(timer);
  }
}

// The table may have moved on, or entered them on another phone. Unanswered, they are kept.
function askAboutOldTaps() {
  const old = queue.splice(0, queue.filter((tap) => Date.now() - tap.at > OLD_MS).length);
  if (!old.length) return;
  tell();
  const names = old.slice(0, MOST_NAMED).map((tap) => tap.name);
  const more = old.length > MOST_NAMED ? ` (+${old.length - MOST_NAMED})` : "";
  ask({
    message: sentence("old", { taps: names.join(", ") + more }),
    yes: sentence("send"),
    onYes: () => old.forEach(enqueue),
    onNo: () => old.forEach(forget),
    waits: true,
  });
}

function answered(tap, answer) {
  forget(tap);
  tap.seq ??= answer.seq;
  if (answer.seq) accepted = [...accepted, tap].slice(-MOST_REMEMBERED);
  const shown = tap.onAnswer?.(answer);
  tell();
  if (!answer.message) return;
  // An Undo that is waiting behind it was meant for it, and would take back an older tap instead.
  if (queue[0]?.fields.startsWith("do=undo_own&")) answered(queue.shift(), {});
  const message = sentence("refused", { tap: tap.name, reason: answer.message });
  const onYes = () => send({ ...tap, fields: `${tap.fields}&anyway=1` }, tap.onAnswer);
  if (answer.insist) ask({ message, yes: answer.insist, onYes });
  else if (tap.fromEarlierPage) announce(message);
  else if (!shown) say(message);
}

export async function drain() {
  if (sending) return;
  sending = true;
  tell();
  for (askAboutOldTaps(); queue.length; askAboutOldTaps()) {
    const answer = await post(queue[0]);
    if (answer?.reload) return location.reload();
    reportTrouble({ waiting: answer ? 0 : queue.length });
    if (answer) answered(queue.shift(), answer);
    else await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  reportTrouble({ waiting: 0 });
  sending = false;
}

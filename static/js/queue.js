// Taps go out one at a time, in order, until the server has answered each. Its key makes a retry
// apply once, and the queue survives a reload.

import { page, reportTrouble, say } from "./page.js";

const TIMEOUT_MS = 4000;
const RETRY_MS = 700;
const WORTH_RETRYING = [408, 429, 502, 503, 504];

const queue = JSON.parse(sessionStorage.getItem(page.base) ?? "[]");
const listeners = new Map();
let sending = false;

const save = () => sessionStorage.setItem(page.base, JSON.stringify(queue));

export function send(fields, onAnswer) {
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  queue.push(`${fields}&key=${key}`);
  listeners.set(queue.at(-1), onAnswer);
  drain();
  save();
}

// The server's answer, or nothing if the tap should be sent again.
async function post(body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`${page.base}tap`, {
      method: "POST",
      headers: { "X-Build": page.build },
      body: new URLSearchParams(body),
      signal: abort.signal,
    });
    // A proxy's own error page is not JSON.
    const ours = response.headers.get("Content-Type") === "application/json";
    const answer = ours ? await response.json() : { message: `${response.status} ${response.statusText}` };
    if (!WORTH_RETRYING.includes(response.status)) return answer;
    if (ours) say(answer.message);
  } catch {
    // No answer is the same as "try again".
  } finally {
    clearTimeout(timer);
  }
}

export async function drain() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const answer = await post(queue[0]);
    if (answer?.reload) return location.reload();
    reportTrouble({ waiting: answer ? 0 : queue.length });
    if (!answer) {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      continue;
    }
    const tap = queue.shift();
    save();
    if (listeners.has(tap)) listeners.get(tap)(answer);
    else if (answer.message) say(answer.message);
    listeners.delete(tap);
  }
  sending = false;
}

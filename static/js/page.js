// What this page is showing, and the two ways that it speaks up: messages and the connection note.

import { changed } from "./guard.js";

export const page = document.body.dataset;

const box = document.getElementById("message");
const [text, yesButton, closeButton] = box.children;
const connection = document.getElementById("connection");
const MESSAGE_MS = 6000;
const QUESTION_MS = 20000;
const MOST_NOTES = 3;
const READING_MS = 3000;
let timer;
let shownAt;

// One of the sentences that the server has translated onto the message box, with its gaps filled.
export const sentence = (name, gaps) =>
  box.dataset[name].replace(/{(\w+)}/g, (_, gap) => gaps[gap]);

// The box shows the latest notes, and under them the oldest question that is still open.
let notes = [];
let questions = [];

function show() {
  const [question] = questions;
  // An open dialog makes everything outside it inert.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  text.textContent = [...notes, question?.message ?? ""].join("\n").trim();
  yesButton.textContent = question?.yes;
  yesButton.hidden = !question?.yes;
  closeButton.textContent = closeButton.dataset[question?.yes ? "decline" : "dismiss"];
  box.hidden = !text.textContent;
  if (!box.hidden) changed(true);
  shownAt = performance.now();
}

function answer(which) {
  notes = [];
  const question = questions.shift();
  show();
  question?.[which]?.();
}

yesButton.onclick = () => answer("onYes");
closeButton.onclick = () => answer("onNo");

export function say(message) {
  notes = [...new Set([...notes, message])].slice(-MOST_NOTES);
  show();
  clearTimeout(timer);
  timer = setTimeout(() => {
    notes = [];
    show();
  }, MESSAGE_MS);
}

// A question stays until it is answered or, unless it `waits`, until the next tap or a while later.
export function ask(question) {
  questions = [...questions.filter(({ waits }) => waits || question.waits), question];
  show();
  yesButton.focus();
  if (question.waits) return;
  setTimeout(() => {
    questions = questions.filter((other) => other !== question);
    show();
  }, QUESTION_MS);
}

// For what the player was not waiting to hear. It stays until it is closed.
export const announce = (message) => ask({ message, waits: true });

// The next tap clears the box, once there has been time to read it.
export function hush() {
  if (box.hidden || performance.now() - shownAt < READING_MS) return;
  notes = [];
  questions = questions.filter(({ waits }) => waits);
  show();
}

export function keepMessageOutside(element) {
  if (element.contains(box)) document.body.append(box);
}

export const isOffline = () => !connection.hidden || !navigator.onLine;
export const sayOffline = () => say(connection.dataset.offline);

const LONG_SILENCE_MS = 15000;
const trouble = { stream: false, waiting: 0 };
const [catchingUp, noAnswer, waiting] = connection.children;
let since;

export function reportTrouble(change) {
  Object.assign(trouble, change);
  if (connection.hidden) since = Date.now();
  connection.hidden = !trouble.stream && !trouble.waiting;
  catchingUp.hidden = Date.now() - since > LONG_SILENCE_MS;
  noAnswer.hidden = !catchingUp.hidden;
  waiting.hidden = !trouble.waiting;
  connection.querySelector("b").textContent = trouble.waiting;
}

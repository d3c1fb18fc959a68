// What this page is showing, and the two ways that it speaks up: messages and the connection note.

import { changed } from "./guard.js";

export const page = document.body.dataset;

const box = document.getElementById("message");
const [text, yesButton, closeButton] = box.children;
const connection = document.getElementById("connection");
const MESSAGE_MS = 6000;
let timer;

// One of the sentences that the server has translated onto the message box, with its gaps filled.
export const sentence = (name, gaps) =>
  box.dataset[name].replace(/{(\w+)}/g, (_, gap) => gaps[gap]);

export function hush() {
  box.hidden = true;
}

// With `yes`, the message is a question, and stays until it is answered.
export function say(message, { yes, onYes, onNo } = {}) {
  // An open dialog makes everything outside it inert.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  text.textContent = message;
  yesButton.textContent = yes;
  yesButton.hidden = !yes;
  closeButton.textContent = closeButton.dataset[yes ? "decline" : "dismiss"];
  for (const [button, then] of [
    [yesButton, onYes],
    [closeButton, onNo],
  ]) {
    button.onclick = () => {
      hush();
      then?.();
    };
  }
  box.hidden = false;
  changed(true);
  clearTimeout(timer);
  if (yes) yesButton.focus();
  else timer = setTimeout(hush, MESSAGE_MS);
}

export function keepMessageOutside(element) {
  if (element.contains(box)) document.body.append(box);
}

export const sayOffline = () => say(connection.dataset.offline);

const trouble = { stream: false, waiting: 0 };

export function reportTrouble(change) {
  Object.assign(trouble, change);
  connection.hidden = !trouble.stream && !trouble.waiting;
  connection.firstElementChild.hidden = !trouble.waiting;
  connection.querySelector("b").textContent = trouble.waiting;
}

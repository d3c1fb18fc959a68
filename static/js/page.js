// What this page is showing, and the two ways that it speaks up: messages and the connection note.

const { dataset } = document.body;
export const page = {
  base: dataset.table,
  build: dataset.build,
  screen: dataset.screen,
  seq: Number(dataset.seq),
  step: Number(dataset.atStep),
};

const box = document.getElementById("message");
const [text, insistButton, closeButton] = box.children;
const connection = document.getElementById("connection");
const MESSAGE_MS = 6000;
let timer;

export function hush() {
  box.hidden = true;
}

// With `insist`, the message is an objection, and stays until it is answered.
export function say(message, insist, onInsist) {
  // An open dialog makes everything outside it inert.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  text.textContent = message;
  insistButton.textContent = insist;
  closeButton.textContent = closeButton.dataset[insist ? "decline" : "dismiss"];
  insistButton.hidden = !insist;
  insistButton.onclick = () => {
    hush();
    onInsist();
  };
  box.hidden = false;
  clearTimeout(timer);
  if (insist) insistButton.focus();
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

closeButton.onclick = hush;

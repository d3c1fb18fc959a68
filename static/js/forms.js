// A plain form is sent until it is answered, as taps are. Safari would show an error page when it
// picks a socket that the server has just closed. The key makes a retry apply once.

const TIMEOUT_MS = 10000;
const RETRY_MS = 700;

let sending = false;

async function post(url, body, key) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "X-Form-Key": key },
      body,
      // An upload takes as long as it takes.
      signal: body instanceof FormData ? undefined : AbortSignal.timeout(TIMEOUT_MS),
    });
    return { go: response.headers.get("X-Go"), html: await response.text() };
  } catch {
    // No answer is the same as "try again".
  }
}

async function send(form, button) {
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (;;) {
    const answer = await post(url, body, key);
    document.getElementById("resending").hidden = Boolean(answer);
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

document.addEventListener("submit", async (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  document.body.toggleAttribute("data-busy", true);
  const { go, html } = await send(event.target, event.submitter);
  if (go) return location.assign(go);
  document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
  document.dispatchEvent(new Event("page:replaced"));
  scrollTo(0, 0);
  document.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  sending = false;
});

// Back can bring the page up again just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  sending = false;
  document.body.removeAttribute("data-busy");
});

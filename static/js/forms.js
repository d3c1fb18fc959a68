// A plain form is sent until it is answered, as taps are. Safari would show an error page when it
// picks a socket that the server has just closed. The key makes a retry apply once.

const TIMEOUT_MS = 10000;
const RETRY_MS = 700;
const MOST_TRIES = 40;

const setSending = (on) => document.body.toggleAttribute("data-sending", on);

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
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const answer = await post(url, body, key);
    document.getElementById("resending").hidden = Boolean(answer);
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

function show(html) {
  document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
  document.dispatchEvent(new Event("page:replaced"));
  scrollTo(0, 0);
  document.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
}

document.addEventListener("submit", async (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  if ("sending" in document.body.dataset) return;
  setSending(true);
  const answer = await send(event.target, event.submitter);
  if (answer?.go) return location.assign(answer.go);
  if (answer) show(answer.html);
  setSending(false);
});

// Back can bring the page up again just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && setSending(false));

// Saving a card on the box's page, which stays as it is until the laptop has the card.

document.addEventListener("submit", async (event) => {
  const [form, page] = [event.target, event.target.closest(".card-page")];
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form));
  if (event.submitter?.name) body.set(event.submitter.name, "1");
  const headers = { "X-Build": "box" }; // With it, errors come as JSON too.
  const answer = await fetch(location.href, { method: "POST", body, headers })
    .then((response) => response.json())
    .catch(() => ({ message: page.dataset.offline }));
  if (answer.url) return location.assign(answer.url);
  form.querySelector(".problem").textContent = answer.message;
  form.querySelector("[name=anyway]")?.toggleAttribute("hidden", !answer.insist);
});

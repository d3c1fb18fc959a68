// A monster's or a tile's card. Its choices are made here, and sent all together with its form.

const picksOf = (element) => [...element.querySelectorAll("[data-pick]")];
const isPicked = (pick) => pick.getAttribute("aria-pressed") === "true";

// A closed fold says what it holds.
function summarize() {
  for (const fold of document.querySelectorAll(".card .fold")) {
    const typed = [...fold.querySelectorAll("input")].map((input) => input.value);
    const picked = picksOf(fold)
      .filter(isPicked)
      .map((pick) => pick.textContent.trim());
    fold.querySelector("small").textContent = [...typed, ...picked].filter(Boolean).join(", ");
  }
}

document.addEventListener("click", ({ target }) => {
  const pick = target.closest("[data-pick]");
  if (!pick) return;
  const was = isPicked(pick);
  for (const other of pick.dataset.pick === "one" ? picksOf(pick.form) : []) {
    if (other.name === pick.name) other.setAttribute("aria-pressed", false);
  }
  pick.setAttribute("aria-pressed", !was);
  if (pick.name === "misspelt") followName(pick.form);
  // On a tile, an open fold covers the others.
  const fold = pick.closest(".tile .fold");
  if (fold && !fold.querySelector("input")) fold.open = false;
  summarize();
});

// A changed name is a spelling or another card. Another card loses what came with the old name.
function followName(form) {
  const { value, defaultValue } = form.querySelector("[name=name]");
  const isRenamed = Boolean(defaultValue) && value.trim() !== defaultValue;
  form.toggleAttribute("data-renamed", isRenamed);
  const isAnother =
    isRenamed && Boolean(form.querySelector(".renaming [value=''][aria-pressed=true]"));
  if (isAnother === "another" in form.dataset) return;
  form.toggleAttribute("data-another", isAnother);
  for (const pick of picksOf(form).filter(({ name }) => name !== "misspelt")) {
    pick.setAttribute("aria-pressed", !isAnother && "wasPicked" in pick.dataset);
  }
  for (const input of form.querySelectorAll("input:not([name=name])")) {
    input.value = isAnother ? "" : input.defaultValue;
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(".card [name=name]")) followName(target.form);
  summarize();
});

// A fold at the foot of a card would open behind its button.
document.addEventListener(
  "toggle",
  ({ target }) => target.matches(".fold[open]") && target.scrollIntoView({ block: "nearest" }),
  true,
);

// Enter would save a card that is not filled in yet.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".card input")) return;
  event.preventDefault();
  event.target.blur();
});

document.addEventListener("formdata", ({ target, formData }) => {
  const picks = picksOf(target);
  for (const { name, value } of picks.filter(isPicked)) formData.append(name, value);
  for (const { name, dataset } of picks) {
    if (dataset.otherwise && !formData.has(name)) formData.set(name, dataset.otherwise);
  }
});

document.addEventListener("htmx:after:settle", summarize);
summarize();

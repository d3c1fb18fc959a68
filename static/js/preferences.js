// Language, theme and sound belong to one browser.

const root = document.documentElement;

function remember(name, value) {
  document.cookie = `${name}=${value};path=/;max-age=34560000;samesite=lax`;
}

export const soundIsOn = () => /(^|; )sound=on/.test(document.cookie);

export function showPreferences() {
  for (const button of document.querySelectorAll("[data-choose-theme]")) {
    button.setAttribute("aria-pressed", button.dataset.chooseTheme === root.dataset.theme);
  }
  for (const button of document.querySelectorAll("[data-sound-switch]")) {
    button.setAttribute("aria-pressed", soundIsOn());
  }
}

document.addEventListener("click", ({ target }) => {
  const { language, chooseTheme, soundSwitch } = target.closest("button")?.dataset ?? {};
  if (language) {
    remember("language", language);
    location.reload();
  } else if (chooseTheme) {
    root.dataset.theme = chooseTheme;
    remember("theme", chooseTheme);
  } else if (soundSwitch !== undefined) {
    remember("sound", soundIsOn() ? "off" : "on");
    if (soundIsOn()) import("./sound.js").then(({ play }) => play("turn"));
  }
  showPreferences();
});

root.dataset.theme ??= matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
showPreferences();

// Language, theme, sound and staying awake belong to one browser.

const root = document.documentElement;

// Where only a video with sound keeps the screen on. That may stop music, so it is a choice.
export const needsFilm = !navigator.wakeLock && !/Android/.test(navigator.userAgent);
let speaker;

// Safari drops a script's cookie after a week, so the server sets it again.
function remember(name, value) {
  document.cookie = `${name}=${value};path=/;max-age=34560000;samesite=lax`;
  fetch(`/_/preference/${name}`, { keepalive: true }).catch(() => {});
}

export function isOn(name) {
  const chosen = document.cookie.match(`(?:^|; )${name}=(on|off)`)?.[1];
  return chosen ? chosen === "on" : name === "awake" && !needsFilm;
}

export const audio = () => (speaker ??= new AudioContext());

export function showPreferences() {
  for (const button of document.querySelectorAll("[data-choose-theme], [data-switch]")) {
    const { chooseTheme, switch: name } = button.dataset;
    button.setAttribute("aria-pressed", name ? isOn(name) : chooseTheme === root.dataset.theme);
  }
}

document.addEventListener("click", ({ target }) => {
  const { language, chooseTheme, switch: name } = target.closest("button")?.dataset ?? {};
  if (language) {
    remember("language", language);
    location.reload();
  } else if (chooseTheme) {
    root.dataset.theme = chooseTheme;
    remember("theme", chooseTheme);
  } else if (name) {
    remember(name, isOn(name) ? "off" : "on");
  }
  if (isOn("sound")) {
    audio().resume(); // An iPhone allows it only within a tap.
    if (name === "sound") import("./sound.js").then(({ play }) => play("turn"));
  }
  showPreferences();
});

// The server shows and reads times in this zone.
document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone};path=/;max-age=34560000;samesite=lax`;
root.dataset.theme ??= matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
root.classList.toggle("needs-film", needsFilm);
showPreferences();

// The theme and the language. Both are settled before the first paint.
import { address, prefix, root, whenParsed, withStorage } from "./environment.js";
import { find } from "./find.js";

/** @param {string} name */
const stored = (name) => withStorage((storage) => storage.getItem(prefix + name));

/**
 * Returns whether it could.
 * @param {string} name
 * @param {string} value
 */
const store = (name, value) =>
  withStorage((storage) => {
    storage.setItem(prefix + name, value);
    return true;
  }, false);

/** @param {unknown} theme */
export function applyTheme(theme) {
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  else delete root.dataset.theme;
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  find('meta[name="theme-color"]', HTMLMetaElement).content = paper;
}

/**
 * Goes to this page in `language`, unless it is there already.
 * @param {string} language
 */
export function switchLanguage(language) {
  if (language === root.lang) return false;
  const page = language === "en" ? `${root.dataset.page}.html` : `${root.dataset.page}.${language}.html`;
  const target = new URL(address(page === "index.html" ? "./" : page));
  target.search = location.search;
  target.hash = location.hash;
  if (target.searchParams.has("lang")) target.searchParams.set("lang", language);
  location.replace(target);
  return true;
}

/** @param {string | null} chosen */
export function wantedLanguage(chosen = null) {
  const offered = root.dataset.languages?.split(" ") ?? [];
  const asked = new URLSearchParams(location.search).get("lang");
  // A link to a translated page is a choice too; only the English address is the common door.
  const linked = root.lang === "en" ? null : root.lang;
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [asked, chosen, linked, ...spoken].find((code) => code && offered.includes(code)) ?? "en";
}

/** @param {string} language */
function chooseLanguage(language) {
  if (!store("lang", language)) {
    // With nowhere to keep the choice, the address carries it.
    const here = new URL(location.href);
    here.searchParams.set("lang", language);
    history.replaceState(history.state, "", here);
  }
  switchLanguage(language);
}

function connectSwitches() {
  const theme = document.getElementById("theme");
  if (theme instanceof HTMLSelectElement) {
    theme.value = root.dataset.theme ?? "auto";
    theme.addEventListener("change", () => {
      store("theme", theme.value);
      applyTheme(theme.value);
    });
  }
  const language = document.getElementById("language");
  if (language instanceof HTMLSelectElement) {
    language.addEventListener("change", () => chooseLanguage(language.value));
  }
}

/** Returns false when the page is being left for another language. */
export function followPreferences() {
  if (switchLanguage(wantedLanguage(stored("lang")))) return false;
  applyTheme(stored("theme") ?? root.dataset.theme);
  const theme = document.getElementById("theme");
  if (theme instanceof HTMLSelectElement) theme.value = root.dataset.theme ?? "auto";
  return true;
}

/** Once for each page. Returns as `followPreferences` does. */
export function applyPreferences() {
  if (!followPreferences()) return false;
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => applyTheme(root.dataset.theme));
  whenParsed(connectSwitches);
  return true;
}

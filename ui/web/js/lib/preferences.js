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

// Offline, the service worker answers for a language that it lacks with a page in another.
const addressed = /\.(\w+)\.html$/.exec(location.pathname)?.[1] ?? root.lang;

/** @param {string} language */
function pageIn(language) {
  const page = language === "en" ? `${root.dataset.page}.html` : `${root.dataset.page}.${language}.html`;
  return new URL(address(page === "index.html" ? "./" : page));
}

/**
 * Goes to this page in `language`, unless it is there already.
 * @param {string} language
 */
export function switchLanguage(language) {
  if (language === addressed) return false;
  const target = pageIn(language);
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
  const linked = addressed === "en" ? null : addressed;
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [asked, chosen, linked, ...spoken].find((code) => code && offered.includes(code)) ?? "en";
}

/** @param {HTMLSelectElement} select */
function sayMissing(select) {
  const notice = find("#language-missing", HTMLElement);
  const name = find('#language-missing [data-slot="language"]', HTMLElement);
  name.textContent = select.selectedOptions[0].text;
  name.lang = select.value;
  notice.hidden = false;
  return notice;
}

/** @param {HTMLSelectElement} select */
async function chooseLanguage(select) {
  const language = select.value;
  const answer = await fetch(pageIn(language)).catch(() => null);
  if (select.value !== language) return; // Another was chosen meanwhile.
  if (!answer?.ok) {
    sayMissing(select).scrollIntoView({ block: "nearest" });
    select.value = addressed;
    return;
  }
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
    language.addEventListener("change", () => chooseLanguage(language));
    language.value = addressed;
    if (addressed !== root.lang) find("main", HTMLElement).prepend(sayMissing(language));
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

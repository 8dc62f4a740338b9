// The languages that this device uses. A service worker cannot read localStorage, so it notes them in a cache.
import { cacheNames } from "workbox-core";

const NOTES = `trimato-languages-${cacheNames.suffix}`;

/** @param {string} language */
export async function noteLanguage(language) {
  await (await caches.open(NOTES)).put(language, new Response());
}

/** The one used last comes first. */
export async function notedLanguages() {
  const notes = await (await caches.open(NOTES)).keys();
  return notes.map(({ url }) => url.slice(url.lastIndexOf("/") + 1)).reverse();
}

/**
 * An earlier release kept every language and noted none, so any that it holds may be the one in use.
 * @param {import("./checker.js").Entry[]} files
 */
export async function languagesInUse(files) {
  const noted = await notedLanguages();
  if (noted.length) return noted;
  const cache = await caches.open(cacheNames.precache);
  const held = await Promise.all(files.map(({ url }) => cache.match(url, { ignoreSearch: true })));
  return files.flatMap(({ language }, index) => (language && held[index] ? [language] : []));
}

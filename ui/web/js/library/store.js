// The library as Home sees it: storage, and over it the memory that Python fills when storage refuses.
import { prefix, withStorage } from "../lib/environment.js";

/** @type {Map<string, string>} */
export const memory = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export const get = (key) => memory.get(key) ?? withStorage((storage) => storage.getItem(prefix + key));

/**
 * This site's keys in a storage, without their prefix.
 * @param {Storage} storage
 */
export const keysIn = (storage) =>
  Object.keys(storage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

export const keys = () => [...new Set([...withStorage(keysIn, []), ...memory.keys()])];

export const isBlocked = () => withStorage(() => false, true);

/**
 * What storage refuses stays in memory.
 * @param {string} key
 * @param {string} text
 */
export function set(key, text) {
  const stored = withStorage((storage) => {
    storage.setItem(prefix + key, text);
    return true;
  });
  if (stored) memory.delete(key);
  else memory.set(key, text);
}

/** @param {string} key */
export function remove(key) {
  memory.delete(key);
  withStorage((storage) => storage.removeItem(prefix + key));
}

// Fills the service worker's cache, and keeps it whole. Workbox would trust whatever lies there.
import { cacheNames, copyResponse } from "workbox-core";
import { languagesInUse } from "./languages.js";

/** @typedef {{url: string, revision: string | null, integrity: string, language: string | null}} Entry */

/** @param {Response} response */
async function checksum(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export class CacheChecker {
  #files;

  /**
   * `entries` are those that `precache` has already been told of.
   * @param {Entry[]} entries
   * @param {import("workbox-precaching").PrecacheController} precache
   */
  constructor(entries, precache) {
    this.#files = new Map(
      entries.map((entry) => [precache.getCacheKeyForURL(entry.url) ?? entry.url, entry]),
    );
  }

  async isComplete() {
    return (await this.#missing()).length === 0;
  }

  /** Rejects without a signal, and when the site has moved on to files with other checksums. */
  async refill() {
    const cache = await caches.open(cacheNames.precache);
    for (const [key, { url, revision, integrity }] of await this.#missing()) {
      // The browser may have the file. If its address holds no hash, asking whether it changed is enough.
      const response = await fetch(url, { integrity, cache: revision ? "no-cache" : "default" });
      // A page may not be answered with a response that was redirected.
      await cache.put(key, response.redirected ? await copyResponse(response) : response);
    }
  }

  /** Reads every file, so it is kept for an install, and for when something has gone wrong. */
  async discardAltered() {
    const cache = await caches.open(cacheNames.precache);
    for (const key of this.#files.keys()) await this.unlessAltered(key, await cache.match(key));
  }

  /**
   * Returns `response` if it is what belongs under `key`, and otherwise takes it out of the cache.
   * @param {string} key
   * @param {Response | undefined} response
   */
  async unlessAltered(key, response) {
    if (!response) return null;
    const found = await checksum(response.clone()).catch(() => "unreadable");
    if (found === this.#files.get(key)?.integrity) return response;
    await (await caches.open(cacheNames.precache)).delete(key);
    return null;
  }

  async #missing() {
    const requests = await (await caches.open(cacheNames.precache)).keys();
    const held = new Set(requests.map(({ url }) => url));
    const used = await languagesInUse([...this.#files.values()]);
    return [...this.#files].filter(
      ([key, { language }]) => !held.has(key) && (!language || used.includes(language)),
    );
  }
}

// Keeps what was typed into the set-up before Python was up, and hands it to Python.
import { prefix, withStorage } from "../lib/environment.js";

const FORMAT = "trimato-set-up";
// In the tab's own storage, so that Retry after a failed download loses no name.
const KEY = `${prefix}early`;

/** @type {<T>(use: (storage: Storage) => T) => T | null} */
const inTab = (use) => withStorage(() => use(sessionStorage));
const settings = () => withStorage((storage) => JSON.parse(storage.getItem(`${prefix}settings`) ?? "null"));

/**
 * What has been handed over so far, which outlasts a visit to Home.
 * @type {Record<string, unknown> | null}
 */
let draft = inTab((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));

export const hasDraft = () => Boolean(draft);
export const forgetDraft = () => inTab((storage) => storage.removeItem(KEY));

/** @returns {Record<string, unknown>} */
export const draftOrSettings = () => draft ?? settings() ?? {};

/**
 * Leaves the players where Python's set-up looks as it opens.
 * @param {import("./line-ups.js").LineUps} lineUps
 * @param {{started?: boolean, focused?: boolean}} state
 */
export function handOver(lineUps, state) {
  draft = { format: FORMAT, ...lineUps.dump() };
  inTab((storage) => storage.setItem(KEY, JSON.stringify(draft)));
  window.trimato.imported = new TextEncoder().encode(JSON.stringify({ ...draft, ...state }));
}

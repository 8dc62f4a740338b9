// The games and pads that Home lists, and those that were deleted in this tab.
import { prefix } from "../lib/environment.js";
import { read } from "../library/envelope.js";
import * as store from "../library/store.js";

/** @typedef {import("../library/envelope.js").Save & {deleted?: boolean}} Save */

const FRAME_KEY = "resume";
/** @param {string} key */
const isListed = (key) => /^(game|pad):/.test(key);

/** @type {Map<string, Save>} */
let known = new Map();

/** One whose text is unchanged is the same object as last time. */
export function savedGames() {
  /** @param {string} key */
  function current(key) {
    const [text, last] = [store.get(key) ?? "", known.get(key)];
    return last?.text === text ? last : read(key, text);
  }
  const keys = store.keys().filter(isListed);
  known = new Map(keys.map((key) => [key, current(key)]));
  return [...known.values()];
}

/**
 * The `story` of a game's public table, if this is the one game that has it, and the `stamp` it must bear.
 * @param {string} id
 */
export function frameOf(id) {
  const [name, story] = store.get(FRAME_KEY)?.split(" ") ?? [];
  const envelope = name === id && read(`game:${id}`, store.get(`game:${id}`) ?? "").envelope;
  return envelope ? { story, stamp: `${envelope.updated}/${envelope.revision}` } : null;
}

/**
 * The tab's storage outlives a reload, and has room of its own, so deleting still frees some.
 * @param {(bin: Storage) => void} use
 */
function withBin(use) {
  try {
    use(sessionStorage);
  } catch {
    // Then Undo lasts only as long as the page.
  }
}

/** @type {Map<string, Save>} */
const deleted = new Map();

/**
 * @param {string} key
 * @param {string | null} text
 */
const markDeleted = (key, text) => deleted.set(key, { ...read(key, text ?? ""), deleted: true });

withBin((bin) => {
  for (const key of store.keysIn(bin).filter(isListed)) markDeleted(key, bin.getItem(prefix + key));
});

/** Those that no other tab has saved again since. */
export function deletedGames() {
  for (const key of [...deleted.keys()].filter((key) => known.has(key))) {
    deleted.delete(key);
    withBin((bin) => bin.removeItem(prefix + key));
  }
  return [...deleted.values()];
}

/**
 * Deletes a save as it stands now: another tab may have played on since it was listed.
 * @param {Save} save
 */
export function remove({ key, kind, id }) {
  const text = store.get(key);
  if (text === null) return;
  markDeleted(key, text);
  withBin((bin) => bin.setItem(prefix + key, text));
  if (kind === "game" && frameOf(id)) store.remove(FRAME_KEY);
  store.remove(key);
}

/**
 * Puts a deleted save back, unless another tab has saved that game since.
 * @param {Save} save
 */
export function restore({ key, text }) {
  if (store.get(key) === null) store.set(key, text);
}

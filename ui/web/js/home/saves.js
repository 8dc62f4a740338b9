// Saved games and score pads as Home sees them. Python writes them; Home reads their summaries and never alters one.
import { prefix, withStorage } from "../lib/environment.js";

const KINDS = ["game", "pad"];
const FRAME_KEY = `${prefix}resume`;
const ENVELOPE_VERSION = 1;

const kindOf = (key) => KINDS.find((kind) => key.startsWith(`${prefix}${kind}:`));
export const isSaveKey = (key) => Boolean(kindOf(key));
const listOf = (list, fits) => Array.isArray(list) && list.every(fits);

/** session/envelope.py judges alike: tests/cases/saves.json holds the two together. */
function isSound({ version, revision, updated, summary, record }) {
  const { game, players, scores, round, over, winners } = summary;
  return (
    version === ENVELOPE_VERSION &&
    typeof record === "string" &&
    Number.isInteger(revision) &&
    Number.isInteger(updated) &&
    Number.isFinite(new Date(updated).getTime()) &&
    typeof game === "string" &&
    listOf(players, (player) => typeof player.name === "string") &&
    listOf(scores, Number.isInteger) &&
    scores.length === players.length &&
    Number.isInteger(round) &&
    typeof over === "boolean" &&
    listOf(winners, (seat) => Number.isInteger(seat) && seat in players)
  );
}

export function read(key, text) {
  const kind = kindOf(key);
  const save = { key, text, kind, id: key.slice(`${prefix}${kind}:`.length), updated: 0 };
  try {
    const envelope = JSON.parse(text);
    if (envelope.version > ENVELOPE_VERSION) return { ...save, state: "newer" };
    if (isSound(envelope)) {
      const { updated, revision, summary, record, table } = envelope;
      return { ...save, updated, revision, summary, record, table, state: summary.over ? "finished" : "unfinished" };
    }
  } catch {
    // Not JSON, or not shaped like a save.
  }
  return { ...save, state: "damaged" };
}

const textsIn = (storage) => Object.keys(storage).filter(isSaveKey).map((key) => [key, storage.getItem(key)]);

// The saves as they were last read, by key.
let known = new Map();

/** Every save; null when storage is blocked. One whose text is unchanged is the same object as last time. */
export function savedGames() {
  const texts = withStorage(textsIn);
  if (!texts) return null;
  const current = (key, text) => (known.get(key)?.text === text ? known.get(key) : read(key, text));
  known = new Map(texts.map(([key, text]) => [key, current(key, text)]));
  return [...known.values()];
}

/** The `story` of a game's public table, if this is the one game that has it, and the `stamp` it must bear. */
export function frameOf(id) {
  return withStorage((storage) => {
    const [key, [name, story]] = [`${prefix}game:${id}`, storage.getItem(FRAME_KEY)?.split(" ") ?? []];
    if (name !== id) return null;
    const { updated, revision } = read(key, storage.getItem(key));
    return { story, stamp: `${updated}/${revision}` };
  });
}

/** Runs `use(sessionStorage)`. It outlives a reload, and has room of its own, so deleting still frees some. */
function withBin(use, otherwise = null) {
  try {
    return use(sessionStorage);
  } catch {
    return otherwise;
  }
}

const binned = (key, text) => ({ ...read(key, text), deleted: true });

// Deleted saves by key, for Undo. The bin keeps them until the tab is closed.
const deleted = new Map(withBin(textsIn, []).map(([key, text]) => [key, binned(key, text)]));

function forget(key) {
  if (deleted.delete(key)) withBin((bin) => bin.removeItem(key));
}

/** Those that no other tab has saved again since. */
export function deletedGames(saves) {
  for (const { key } of saves) forget(key);
  return [...deleted.values()];
}

/** Deletes a save as it stands now: another tab may have played on since it was listed. */
export function remove({ key, kind, id }) {
  const text = withStorage((storage) => storage.getItem(key));
  if (text === null) return;
  deleted.set(key, binned(key, text));
  withBin((bin) => bin.setItem(key, text));
  if (kind === "game" && frameOf(id)) withStorage((storage) => storage.removeItem(FRAME_KEY));
  withStorage((storage) => storage.removeItem(key));
}

/** Puts a deleted save back, unless another tab has saved that game since. False when there is no room. */
export function restore({ key, text }) {
  return withStorage((storage) => {
    if (storage.getItem(key) === null) storage.setItem(key, text);
    forget(key);
    return true;
  }, false);
}

// Saved games as Home sees them. Python writes them; Home reads their summaries and never alters one.
import { prefix, withStorage } from "../lib/environment.js";

const GAME_PREFIX = `${prefix}game:`;
const ENVELOPE_VERSION = 1;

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

function read(key, text) {
  const save = { key, text, id: key.slice(GAME_PREFIX.length), updated: 0 };
  try {
    const envelope = JSON.parse(text);
    if (envelope.version > ENVELOPE_VERSION) return { ...save, state: "newer" };
    if (isSound(envelope)) {
      const { updated, summary, record, table } = envelope;
      return { ...save, updated, summary, record, table, state: summary.over ? "finished" : "unfinished" };
    }
  } catch {
    // Not JSON, or not shaped like a save.
  }
  return { ...save, state: "damaged" };
}

function savesIn(storage) {
  const keys = Object.keys(storage).filter((key) => key.startsWith(GAME_PREFIX));
  return keys.map((key) => read(key, storage.getItem(key)));
}

/** Every save; null when storage is blocked. */
export const savedGames = () => withStorage(savesIn);

/** The record as a file, with where its players are under the key that Python reads on importing it. */
export function exported({ record, table }) {
  if (typeof table !== "object" || !Object.keys(table ?? {}).length) return record;
  return record.replace(/\}\s*$/, () => `,\n "table_state":${JSON.stringify(table)}}\n`);
}

/** Runs `use(sessionStorage)`. It outlives a reload, and has room of its own, so deleting still frees some. */
function withBin(use, otherwise = null) {
  try {
    return use(sessionStorage);
  } catch {
    return otherwise;
  }
}

// Deleted saves by key, for Undo. The bin keeps them until the tab is closed.
const deleted = new Map(withBin(savesIn, []).map((save) => [save.key, save]));

function forget(key) {
  if (deleted.delete(key)) withBin((bin) => bin.removeItem(key));
}

/** Those that no other tab has saved again since. */
export function deletedGames(saves) {
  for (const { key } of saves) forget(key);
  return [...deleted.values()];
}

/** Deletes a save as it stands now: another tab may have played on since it was listed. */
export function remove({ key }) {
  const text = withStorage((storage) => storage.getItem(key));
  if (text === null) return;
  deleted.set(key, read(key, text));
  withBin((bin) => bin.setItem(key, text));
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

/** Finished games of one person against bots, by game and bot. */
export function resultsAgainstBots(saves) {
  const results = new Map();
  for (const { summary } of saves.filter((save) => save.state === "finished")) {
    const { game, players, winners } = summary;
    if (players.filter((player) => !player.bot).length !== 1) continue;
    for (const bot of new Set(players.map((player) => player.bot).filter(Boolean))) {
      const key = `${game} ${bot}`;
      const result = results.get(key) ?? { game, bot, won: 0, played: 0 };
      result.played += 1;
      if (winners.some((seat) => !players[seat].bot)) result.won += 1;
      results.set(key, result);
    }
  }
  return [...results.keys()].sort().map((key) => results.get(key));
}

// A kept thing, from its stored text. library/envelope.py judges alike: tests/cases/saves.json holds both.

const VERSION = 1;

/**
 * @typedef {{link?: string, words?: string, yours?: boolean, to?: number | null, owed?: boolean | null}} Turn
 *
 * @typedef {object} Summary
 * @property {string} game
 * @property {{name: string}[]} players
 * @property {number[]} scores
 * @property {number} round
 * @property {boolean} over
 * @property {number[]} winners
 * @property {Turn} [turn]
 *
 * @typedef {object} Envelope
 * @property {number} version
 * @property {number} revision
 * @property {number} updated
 * @property {Summary} summary
 * @property {string} record
 * @property {{by_link?: {owed?: boolean | null}}} [table]
 * @property {object} [corrections]
 *
 * @typedef {object} Save
 * @property {string} key
 * @property {string} kind
 * @property {string} id
 * @property {string} text
 * @property {"unfinished" | "finished" | "damaged" | "newer"} state
 * @property {Envelope} [envelope] Only if it is sound.
 */

/**
 * @template T
 * @param {T[]} list
 * @param {(item: T) => boolean} fits
 */
const listOf = (list, fits) => Array.isArray(list) && list.every(fits);

/** @param {Envelope} envelope */
function isSound({ version, revision, updated, summary, record }) {
  const { game, players, scores, round, over, winners } = summary;
  return (
    version === VERSION &&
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

/**
 * A game or a pad.
 * @param {string} key
 * @param {string} text
 * @returns {Save}
 */
export function read(key, text) {
  const [kind] = key.split(":", 1);
  const save = { key, text, kind, id: key.slice(kind.length + 1) };
  try {
    /** @type {Envelope} */
    const envelope = JSON.parse(text);
    if (envelope.version > VERSION) return { ...save, state: "newer" };
    if (isSound(envelope))
      return { ...save, envelope, state: envelope.summary.over ? "finished" : "unfinished" };
  } catch {
    // Not JSON, or not shaped like a save.
  }
  return { ...save, state: "damaged" };
}

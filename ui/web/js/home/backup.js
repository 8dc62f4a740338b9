// All saves as one file, and bringing such a file back in. See docs/saves.md.
import { prefix, withStorage } from "../lib/environment.js";
import { continues, parsed } from "./records.js";
import { isSaveKey, read } from "./saves.js";

const FORMAT = "trimato-saves";
const VERSION = 1;
// Browsers hold about 5 MB, which may double in UTF-16 and grows with its quotation marks.
export const MOST_BACKUP_BYTES = 20_000_000;
const LONGEST_KEY = 200;

/** Each save goes in as the text that is stored, so a damaged or newer one travels too. */
export function backupOf(saves) {
  const entries = saves.map(({ kind, id, text }) => [`${kind}:${id}`, text]);
  const sorted = entries.sort(([one], [other]) => (one < other ? -1 : 1));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, saves: Object.fromEntries(sorted) }, null, 1)}\n`;
}

/** Also true of one that is cut off, so that it is refused as what it is. */
export const isBackup = (text) => new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);

/** The file's `entries`, or the name of its `problem`. */
function readBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return { problem: "backup-cut" };
  }
  if (file.version > VERSION) return { problem: "backup-newer" };
  const shaped = file.format === FORMAT && file.version === VERSION && file.saves?.constructor === Object;
  const entries = shaped && Object.entries(file.saves);
  const fits = ([key, save]) => isSaveKey(prefix + key) && key.length <= LONGEST_KEY && typeof save === "string";
  return shaped && entries.every(fits) ? { entries } : { problem: "backup-damaged" };
}

/** Stores one save, and says how. Nothing that is here is lost: a game that went two ways is kept twice. */
function merge(storage, key, text) {
  const theirs = read(key, text);
  for (let copy = 1; ; copy++) {
    const place = copy === 1 ? key : `${key}-${copy}`;
    const stored = storage.getItem(place);
    if (stored === text) return "known";
    if (stored === null) {
      storage.setItem(place, text);
      return "added";
    }
    const ours = read(place, stored);
    const [ourRecord, theirRecord] = [parsed(ours.record), parsed(theirs.record)];
    // A game by link may hold versions that were set aside. Opening the copy joins the two.
    const holdsMore = ours.table?.by_link?.lines?.length;
    if (!holdsMore && theirs.updated > ours.updated && continues(theirRecord, ourRecord)) {
      storage.setItem(place, text);
      return "continued";
    }
    if (continues(ourRecord, theirRecord)) return "known";
  }
}

/** Gives a `problem`, with nothing changed, or a `tally` of what became of the file's saves. */
export function importBackup(text) {
  const { entries, problem } = readBackup(text);
  if (problem) return { problem };
  const tally = { added: 0, continued: 0, known: 0, refused: 0 };
  for (const [key, save] of entries) tally[withStorage((storage) => merge(storage, prefix + key, save), "refused")]++;
  return { tally };
}

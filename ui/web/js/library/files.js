// What leaves the library as a file. See docs/formats.md.
import { read } from "./envelope.js";

// They say what was played on one device, and mean nothing on another.
const DEVICE_KEYS = ["recent", "resume"];

/** @typedef {{name: string, text: string}} TextFile */

/**
 * Each thing goes in as the text that is stored, so a damaged or newer one travels too.
 * @param {[string, string | null][]} entries
 * @returns {TextFile}
 */
export function backupOf(entries) {
  const sorted = entries.filter(([key]) => !DEVICE_KEYS.includes(key)).sort(([a], [b]) => (a < b ? -1 : 1));
  const backup = { format: "trimato-saves", version: 2, saves: Object.fromEntries(sorted) };
  const name = `trimato-backup-${new Date().toISOString().slice(0, 10)}.json`;
  return { name, text: `${JSON.stringify(backup, null, 1)}\n` };
}

/**
 * Whether its record would show hands that are still hidden from this device.
 * @param {import("./envelope.js").Envelope} envelope
 */
export const hidesHands = ({ table, summary }) => Boolean(table?.by_link) && !summary.winners.length;

/**
 * The record, with where its players are and what was taken back.
 * @param {string} key
 * @param {string} text
 * @param {string} site
 * @returns {TextFile}
 */
export function exportOf(key, text, site) {
  const { envelope, kind, id } = read(key, text);
  if (!envelope) return { name: `trimato-unreadable-${id}.json`, text };
  const { summary, record, table, corrections } = envelope;
  const name = `trimato-${kind === "pad" ? kind : summary.game}-${id}`;
  if (hidesHands(envelope)) return { name: `${name}.txt`, text: `${site}#turn=${summary.turn?.link}\n` };
  const state = { ...table, ...(Object.keys(corrections ?? {}).length && { corrections }) };
  const added = Object.keys(state).length ? `,\n "table_state":${JSON.stringify(state)}` : "";
  return { name: `${name}.json`, text: record.replace(/\}\s*$/, () => `${added}}\n`) };
}

// Sending a game's turn link from Home. Python has put the link and its words into the save's summary.
import { base } from "../lib/environment.js";
import { read } from "../library/envelope.js";
import * as store from "../library/store.js";

/** @typedef {import("./saves.js").Save} Save */

/**
 * What a game by link is waiting for. Null for any other save, and until someone has said who is here.
 * @param {Save} save
 */
export function turnOf({ envelope }) {
  const { link, yours, to, owed } = envelope?.summary.turn ?? {};
  if (typeof link !== "string") return null;
  if (yours) return "yours";
  if (owed === undefined) return null;
  if (typeof to !== "number") return owed === false ? null : "result-owed";
  return owed ? "owed" : owed === null ? "unknown" : "sent";
}

/** @param {Save} save */
export function messageOf({ envelope }) {
  const { words, link } = envelope?.summary.turn ?? {};
  return [words, `${base}#turn=${link}`].filter(Boolean).join("\n");
}

/**
 * The game may have gone on in another tab while the share sheet was open.
 * @param {Save} save
 */
export function markSent(save) {
  const now = read(save.key, store.get(save.key) ?? "");
  const [turn, state] = [now.envelope?.summary.turn, now.envelope?.table?.by_link];
  if (!turn || !state || messageOf(now) !== messageOf(save)) return;
  turn.owed = state.owed = false;
  store.set(save.key, JSON.stringify(now.envelope));
}

/** @param {Save} save */
export const copyTurn = (save) =>
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(messageOf(save)))
    .then(
      () => "copied",
      () => "by-hand",
    );

/**
 * Closing the share sheet, or a second tap while it is open, sends nothing. Without one, it copies.
 * @param {Save} save
 */
export async function sendTurn(save) {
  try {
    await navigator.share({ text: messageOf(save) });
    return "shared";
  } catch (error) {
    const cancelled =
      error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    return cancelled ? "cancelled" : copyTurn(save);
  }
}

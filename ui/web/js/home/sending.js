// Sending a game's turn link from Home. Python has packed it into the save's summary.
import { base } from "../lib/environment.js";
import { copy, fill, keepFor, nameOf } from "./wording.js";

/** What a game by link is waiting for, as its row's `state` and the `next` player. Null for any other save. */
export function turnOf({ summary }) {
  const { to, link, owed } = summary?.turn ?? {};
  if (typeof link !== "string") return null;
  if (summary.over) return { state: "result-owed", link };
  const next = summary.players[to]?.name;
  return next === undefined ? null : { state: owed ? "owed" : "sent", next, link };
}

/** False if there is no share sheet. Closing it, or a second tap while it is open, is no failure. */
async function shared(text) {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

export async function sendTurn(save, row) {
  const { next, link } = turnOf(save);
  const words = fill(keepFor(copy("turn-message"), save.state), { game: nameOf(save.summary.game), next });
  const address = `${base}#turn=${link}`;
  const message = `${words.textContent.trim()} ${address}`;
  if (await shared(message)) return;
  const status = row.querySelector(".save-sent");
  try {
    await navigator.clipboard.writeText(message);
    status.replaceChildren(copy("turn-copied"));
  } catch {
    const field = Object.assign(copy("turn-to-copy"), { value: address });
    status.replaceChildren(field);
    field.select();
  }
}

// A save as a row of Home's lists.
import { root } from "../lib/environment.js";
import { find, findAll } from "../lib/find.js";
import { hidesHands } from "../library/files.js";
import { memory } from "../library/store.js";
import { turnOf } from "./sending.js";
import { copy, fill, keepFor, titleOf } from "./wording.js";

/** @typedef {import("./saves.js").Save} Save */

/** @type {{names: Intl.ListFormat, date: Intl.DateTimeFormat} | undefined} */
let formats;
let rowsMade = 0;

/** Making a formatter costs far more than using one. */
function formatters() {
  const locale = navigator.language.startsWith(root.lang) ? undefined : root.lang; // Keeps the player's region.
  formats ??= {
    names: new Intl.ListFormat(root.lang),
    date: new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
  return formats;
}

/**
 * As at the table, controls that turn text round are left out, and a seat without a name has its number.
 * @param {{name: string}} player
 * @param {number} seat
 */
function nameOf({ name }, seat) {
  const legible = name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ").trim();
  const unnamed = !legible || legible === `Player ${seat + 1}`;
  return unnamed ? fill(copy("unnamed"), { number: seat + 1 }).textContent : legible;
}

/**
 * @param {HTMLElement} row
 * @param {import("../library/envelope.js").Envelope} envelope
 */
function describe(row, { updated, summary }) {
  const { game, players, scores, round, winners, turn } = summary;
  const [names, formats] = [players.map(nameOf), formatters()];
  fill(row, {
    game: titleOf(game),
    round,
    date: formats.date.format(updated),
    players: formats.names.format(names),
    winners: formats.names.format(winners.map((seat) => names[seat])),
    next: names[turn?.to ?? 0],
  });
  const cards = names.map((name, seat) => {
    const card = fill(copy("save-player"), { name, score: String(scores[seat]).replace("-", "−") });
    card.classList.toggle("winner", winners.includes(seat));
    return card;
  });
  row.querySelector(".save-players")?.append(...cards);
}

/** @param {Save} save */
function statesOf(save) {
  const { envelope, state, kind } = save;
  const [turn, hidden] = [turnOf(save), envelope && hidesHands(envelope)];
  return [
    state,
    kind,
    turn ?? (state === "unfinished" && "to-resume"),
    state === "finished" && (envelope?.summary.winners.length ? "won" : "ended"),
    state === "finished" && kind === "game" && !hidden && "replay",
    (!hidden || envelope?.summary.turn?.link) && "exportable",
    memory.has(save.key) && "in-memory",
  ];
}

/**
 * `actions` are called by the `data-do` of its buttons. A `version` tells it from its other copies.
 * @param {Save} save
 * @param {Record<string, (save: Save) => unknown>} actions
 * @param {number} version
 */
export function saveRow(save, actions, version) {
  const row = keepFor(copy(save.deleted ? "deleted-save" : "save"), ...statesOf(save), version && "version");
  fill(row, { version }).dataset.id = save.id;
  if (save.envelope) describe(row, save.envelope);
  for (const link of findAll("a", HTMLAnchorElement, row)) {
    link.href = `#${link.dataset.route ?? save.kind}/${encodeURIComponent(save.id)}`;
  }
  if (matchMedia("(pointer: fine)").matches) {
    row.querySelector('[data-do="send"]')?.before(find('[data-do="copy"]', HTMLElement, row));
  }
  // Every row has the same buttons; a screen reader needs to hear which game they belong to.
  const about = Object.assign(find(".save-about", HTMLElement, row), { id: `save-${rowsMade++}` });
  for (const control of findAll("a, button", HTMLElement, row)) {
    control.setAttribute("aria-describedby", about.id);
    control.addEventListener("click", () => actions[control.dataset.do ?? ""]?.(save));
  }
  return row;
}

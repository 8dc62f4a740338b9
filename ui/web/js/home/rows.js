// A save as a row of Home's lists.
import { root } from "../lib/environment.js";
import { turnOf } from "./sending.js";
import { copy, fill, keepFor, nameOf } from "./wording.js";

let formats;
let rowsMade = 0;

/** Making a formatter costs far more than using one. */
function formatters() {
  const locale = navigator.language.startsWith(root.lang) ? undefined : root.lang; // Keeps the player's region.
  return (formats ??= {
    names: new Intl.ListFormat(root.lang),
    date: new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }),
  });
}

function describe(row, { kind, id, updated, summary }) {
  const { game, players, scores, round, winners } = summary;
  const names = formatters().names.format(winners.map((seat) => players[seat].name));
  fill(row, { game: nameOf(game), round, date: formatters().date.format(updated), winners: names });
  row.querySelector(".save-players")?.append(
    ...players.map(({ name }, seat) => {
      const player = fill(copy("save-player"), { name, score: String(scores[seat]).replace("-", "−") });
      player.classList.toggle("winner", winners.includes(seat));
      return player;
    }),
  );
  for (const link of row.querySelectorAll("a")) link.href = `#${link.dataset.route ?? kind}/${encodeURIComponent(id)}`;
}

/** `actions` are called with the save and its row, by the `data-do` of its buttons. */
export function saveRow(template, save, actions, ...states) {
  const turn = turnOf(save);
  const due = turn?.state ?? (save.state === "unfinished" && "to-resume");
  const row = keepFor(copy(template), save.state, save.kind, `${save.state}-${save.kind}`, due, ...states);
  if (turn) fill(row, turn);
  row.dataset.id = save.id;
  if (save.summary) describe(row, save);
  // Every row has the same buttons; a screen reader needs to hear which game they belong to.
  const about = Object.assign(row.querySelector(".save-about"), { id: `save-${rowsMade++}` });
  for (const control of row.querySelectorAll("a, button")) {
    control.setAttribute("aria-describedby", about.id);
    control.addEventListener("click", () => actions[control.dataset.do]?.(save, row));
  }
  return row;
}

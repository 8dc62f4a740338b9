// Home's lists of saved games.
import { root } from "../lib/environment.js";
import { connectImport } from "./importing.js";
import { deletedGames, exported, remove, restore, resultsAgainstBots, savedGames } from "./saves.js";
import { copy, fill, keepFor, nameOf } from "./wording.js";

const REVOKE_AFTER_MS = 60_000;

// A deleted save keeps its place and its height, so that nothing else moves under a double tap.
const heights = new Map();
let askedToPersist = false;

function exportSave(save) {
  const name = save.record ? `${save.summary.game}-${save.id}` : `unreadable-${save.id}`;
  const file = new Blob([save.record ? exported(save) : save.text], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `trimato-${name}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

function deleteSave(save) {
  heights.set(save.key, rowOf(save).offsetHeight);
  remove(save);
  render();
  focusOn(save, "undo");
}

function undoDelete(save) {
  save.noRoom = !restore(save);
  render();
  focusOn(save, save.noRoom ? "undo" : "delete");
}

const rowOf = (save) => [...document.querySelectorAll("#home .save")].find((row) => row.dataset.id === save.id);
const focusOn = (save, action) => rowOf(save)?.querySelector(`[data-do="${action}"]`)?.focus();

function describe(row, { id, updated, summary }) {
  const { game, players, scores, round, winners } = summary;
  const names = new Intl.ListFormat(root.lang).format(winners.map((seat) => players[seat].name));
  const locale = navigator.language.startsWith(root.lang) ? undefined : root.lang; // Keeps the player's region.
  const date = new Date(updated).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  fill(row, { game: nameOf(game), round, date, winners: names });
  row.querySelector(".save-players")?.append(
    ...players.map(({ name }, seat) => {
      const player = fill(copy("save-player"), { name, score: String(scores[seat]).replace("-", "−") });
      player.classList.toggle("winner", winners.includes(seat));
      return player;
    }),
  );
  for (const link of row.querySelectorAll("a")) link.href = link.getAttribute("href") + encodeURIComponent(id);
}

function saveRow(save, index, isDeleted) {
  const row = copy(isDeleted ? "deleted-save" : "save");
  if (isDeleted) row.style.minHeight = `${heights.get(save.key) ?? 0}px`;
  keepFor(row, save.state, save.summary?.game, save.noRoom && "no-room");
  row.dataset.id = save.id;
  if (save.summary) describe(row, save);
  // Every row has the same buttons; a screen reader needs to hear which game they belong to.
  row.querySelector(".save-about").id = `save-${index}`;
  const actions = { export: exportSave, delete: deleteSave, undo: undoDelete };
  for (const control of row.querySelectorAll("a, button")) {
    control.setAttribute("aria-describedby", `save-${index}`);
    control.addEventListener("click", () => actions[control.dataset.do]?.(save));
  }
  return row;
}

function showSection(id, rows) {
  const section = document.getElementById(id);
  section.querySelector("ul").replaceChildren(...rows);
  section.hidden = !rows.length;
}

function render() {
  const stored = savedGames();
  document.getElementById("storage-blocked").hidden = stored !== null;
  const saves = stored ?? [];
  const deleted = deletedGames(saves);

  const listed = [...saves, ...deleted].sort(
    (one, other) => other.updated - one.updated || one.key.localeCompare(other.key),
  );
  const rows = listed.map((save, index) => saveRow(save, index, deleted.includes(save)));
  const rowsOf = (...states) => rows.filter((row, index) => states.includes(listed[index].state));
  showSection("latest", rowsOf("unfinished").slice(0, 1));
  showSection("unfinished", rowsOf("unfinished").slice(1));
  showSection("finished", rowsOf("finished"));
  showSection("unreadable", rowsOf("damaged", "newer"));
  showSection(
    "bot-results",
    resultsAgainstBots(saves).map(({ game, bot, won, played }) =>
      fill(copy("bot-result"), { game: nameOf(game), bot: nameOf(bot), won, played }),
    ),
  );
}

/** Firefox asks the player, so this waits until there is a game to keep. */
function askToPersist() {
  if (askedToPersist || !savedGames()?.length) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

export function showHome() {
  render();
  document.querySelector("#home h1").focus({ preventScroll: true });
}

export function startHome() {
  connectImport();
  render();
  askToPersist();
  addEventListener("hashchange", askToPersist);
  addEventListener("click", askToPersist);
  addEventListener("storage", render);
  addEventListener("pageshow", (event) => event.persisted && render());
}

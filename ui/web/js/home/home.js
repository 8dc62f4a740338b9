// Home's lists of saved games.
import { onAction, root } from "../lib/environment.js";
import { exportAll, exportSave } from "./exporting.js";
import { connectImport } from "./importing.js";
import { resultsAgainstBots } from "./results.js";
import { saveRow } from "./rows.js";
import { deletedGames, remove, restore, savedGames } from "./saves.js";
import { sendTurn } from "./sending.js";
import { copy, fill, nameOf } from "./wording.js";

const FIRST_ROWS = 10;
const MORE_ROWS = 50;
const ACTIONS = { export: exportSave, delete: deleteSave, undo: undoDelete, send: sendTurn };

// How many saves each list may draw.
const limits = { others: FIRST_ROWS, unreadable: FIRST_ROWS };
// A save that is unchanged keeps its row.
const rows = new WeakMap();
// A deleted save keeps its place and its height, so that nothing else moves under a double tap.
const heights = new Map();
// By key, the rows on the page.
let drawn = new Map();
let askedToPersist = false;

const focusOn = (save, action) => drawn.get(save.key)?.querySelector(`[data-do="${action}"]`)?.focus();

function deleteSave(save) {
  heights.set(save.key, drawn.get(save.key).offsetHeight);
  remove(save);
  render();
  focusOn(save, "undo");
}

function undoDelete(save) {
  save.noRoom = !restore(save);
  rows.delete(save);
  render();
  focusOn(save, save.noRoom ? "undo" : "delete");
}

function rowOf(save) {
  if (!rows.has(save)) {
    const row = saveRow(save.deleted ? "deleted-save" : "save", save, ACTIONS, save.noRoom && "no-room");
    if (save.deleted) row.style.minHeight = `${heights.get(save.key) ?? 0}px`;
    rows.set(save, row);
  }
  drawn.set(save.key, rows.get(save));
  return rows.get(save);
}

/** Rows that stay are not touched, so they keep the focus and need no new layout. */
function showRows(id, wanted) {
  const section = document.getElementById(id);
  const [list, staying] = [section.querySelector("ul"), new Set(wanted)];
  for (const row of [...list.children]) if (!staying.has(row)) row.remove();
  let next = list.firstElementChild;
  for (const row of wanted) {
    if (row === next) next = row.nextElementSibling;
    else list.insertBefore(row, next);
  }
  section.hidden = !wanted.length;
}

function showNewest(id, saves, limit) {
  showRows(id, saves.slice(0, limit).map(rowOf));
  const more = document.querySelector(`#${id} [data-action="more"]`);
  fill(more, { count: saves.length - limit }).hidden = saves.length <= limit;
}

function render() {
  const stored = savedGames();
  const saves = stored ?? [];
  document.getElementById("storage-blocked").hidden = stored !== null;
  document.querySelector('[data-action="export-all"]').hidden = !saves.length;

  const listed = [...saves, ...deletedGames(saves)].sort(
    (one, other) => other.updated - one.updated || (one.key < other.key ? -1 : 1),
  );
  const latest = listed.filter((save) => save.state === "unfinished").slice(0, 1);
  const others = listed.filter((save) => save.summary && save !== latest[0]);
  drawn = new Map();
  showRows("latest", latest.map(rowOf));
  showNewest("others", others, limits.others - latest.length);
  showNewest("unreadable", listed.filter((save) => !save.summary), limits.unreadable);
  showRows(
    "bot-results",
    resultsAgainstBots(saves).map(({ game, bot, won, played }) =>
      fill(copy("bot-result"), { game: nameOf(game), bot: nameOf(bot), won, played }),
    ),
  );
}

function showMore(button) {
  const section = button.closest("section");
  const last = section.querySelector("ul").lastElementChild;
  limits[section.id] += MORE_ROWS;
  render();
  last.nextElementSibling?.querySelector("a, button").focus({ preventScroll: true });
}

/** Firefox asks the player, so this waits until there is a game to keep. */
function askToPersist() {
  if (askedToPersist || !savedGames()?.length) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Behind a game, Home waits to be drawn until it is shown. */
function refresh() {
  if (root.dataset.screen === "home") render();
}

export function showHome() {
  render();
  document.querySelector("#home h1").focus({ preventScroll: true });
}

export function startHome() {
  connectImport(render);
  onAction("more", showMore);
  onAction("export-all", () => exportAll(savedGames() ?? []));
  refresh();
  askToPersist();
  addEventListener("hashchange", askToPersist);
  addEventListener("click", askToPersist);
  addEventListener("storage", refresh);
  addEventListener("pageshow", (event) => event.persisted && refresh());
}

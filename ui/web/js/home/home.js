// Home's lists of saved games.
import { whenReady } from "../lib/boot.js";
import { onAction, prefix, root, withStorage } from "../lib/environment.js";
import { find } from "../lib/find.js";
import { connectExport, exportKept } from "../library/exporting.js";
import * as store from "../library/store.js";
import { connectImport } from "./importing.js";
import { showPuzzles } from "./puzzles.js";
import { saveRow } from "./rows.js";
import { deletedGames, remove, restore, savedGames } from "./saves.js";
import { copyTurn, markSent, messageOf, sendTurn, turnOf } from "./sending.js";
import { copy, fill } from "./wording.js";

/** @typedef {import("./saves.js").Save} Save */

// A live region speaks only of changes after a screen reader has found it.
const LIVE_REGION_MS = 300;

const FIRST_ROWS = 10;
const MORE_ROWS = 50;
const COPY_NUMBER = /-(\d{1,4})$/;
/** @type {Record<string, (save: Save) => unknown>} */
const ACTIONS = {
  export: ({ key }) => exportKept(key),
  delete: deleteSave,
  undo: undoDelete,
  send: async (save) => tellSending(save, await sendTurn(save)),
  copy: async (save) => tellSending(save, await copyTurn(save)),
};

/**
 * How many saves each list may draw.
 * @type {Record<string, number>}
 */
const limits = { latest: Number.POSITIVE_INFINITY, others: FIRST_ROWS, unreadable: FIRST_ROWS };
/**
 * By key, the rows on the page. One whose save and `look` are unchanged is kept.
 * @type {Map<string, {save: Save, look: string, row: HTMLElement}>}
 */
let drawn = new Map();
/**
 * A save that was acted on keeps its place and height until Home is left, so nothing moves under a finger.
 * @type {Map<string, {list: string | undefined, height: number}>}
 */
const pinned = new Map();
let askedToPersist = false;

/**
 * @param {Save} save
 * @param {string} action
 */
function redrawAt({ key }, action) {
  const row = drawn.get(key)?.row;
  pinned.set(key, { list: row?.closest("section")?.id, height: row?.offsetHeight ?? 0 });
  render();
  const control = drawn.get(key)?.row.querySelector(`[data-do="${action}"]`);
  if (control instanceof HTMLElement) control.focus();
}

/** @param {Save} save */
function deleteSave(save) {
  remove(save);
  redrawAt(save, "undo");
}

/** @param {Save} save */
function undoDelete(save) {
  restore(save);
  redrawAt(save, "delete");
}

/**
 * @param {Save} save
 * @param {string} outcome
 */
function tellSending(save, outcome) {
  if (outcome === "shared" || outcome === "copied") {
    markSent(save);
    redrawAt(save, outcome === "shared" ? "send" : "copy");
  }
  const status = drawn.get(save.key)?.row.querySelector(".save-sent");
  if (outcome === "copied") status?.replaceChildren(copy("turn-copied"));
  if (outcome !== "by-hand") return;
  status?.replaceChildren(copy("turn-to-copy"));
  if (!status) return;
  find("button", HTMLElement, status).addEventListener("click", () => tellSending(save, "shared"));
  Object.assign(find("textarea", HTMLTextAreaElement, status), { value: messageOf(save) }).select();
}

/**
 * Rows that stay are not touched, so they keep the focus and need no new layout.
 * @param {string} id
 * @param {HTMLElement[]} wanted
 * @param {number} rest
 */
function showRows(id, wanted, rest) {
  const section = find(`#${id}`, HTMLElement);
  const [list, staying] = [find("ul", HTMLElement, section), new Set(wanted)];
  for (const row of [...list.children]) if (!staying.has(/** @type {HTMLElement} */ (row))) row.remove();
  let next = list.firstElementChild;
  for (const row of wanted) {
    if (row === next) next = row.nextElementSibling;
    else list.insertBefore(row, next);
  }
  section.hidden = !wanted.length;
  const more = section.querySelector('[data-action="more"]');
  if (more instanceof HTMLElement) fill(more, { count: rest }).hidden = !rest;
}

/**
 * What was played here comes in that order, which holds when the clock is wrong. The rest goes by date.
 * @param {Save[]} saves
 */
function latestFirst(saves) {
  const ranks = new Map((store.get("recent") ?? "").split(" ").map((key, rank) => [key, rank]));
  /** @param {Save} save */
  const rank = (save) => ranks.get(save.key) ?? ranks.size;
  /** @param {Save} save */
  const date = (save) => save.envelope?.updated ?? 0;
  return saves.sort((a, b) => rank(a) - rank(b) || date(b) - date(a) || (a.key < b.key ? -1 : 1));
}

/**
 * First come all games that wait for this person, and the latest that is played at this device.
 * @param {Save[]} saves
 */
function sortIntoLists(saves) {
  /** @type {Record<string, Save[]>} */
  const lists = { latest: [], others: [], unreadable: [] };
  const resumable = saves.find((save) => save.state === "unfinished" && !save.deleted && !turnOf(save));
  for (const save of saves) {
    const waits = !save.deleted && ![null, "sent"].includes(turnOf(save));
    const usual = !save.envelope ? "unreadable" : waits || save === resumable ? "latest" : "others";
    lists[(save !== resumable && pinned.get(save.key)?.list) || usual].push(save);
  }
  return lists;
}

function render() {
  const [saves, keys, before] = [savedGames(), store.keys(), drawn];
  find("#storage-blocked", HTMLElement).hidden = !store.isBlocked();
  find("#seated", HTMLElement).hidden = !withStorage(() => sessionStorage.getItem(`${prefix}seated`));
  find("#back-up", HTMLElement).hidden = !keepsAnything();
  find("#results-link", HTMLElement).hidden =
    !saves.some((save) => save.state === "finished") && !keys.some((key) => key.startsWith("progress:"));
  showPuzzles(keys);

  /** @param {Save} save */
  function rowOf(save) {
    const family = save.key.replace(COPY_NUMBER, "");
    const hasCopies = keys.some(
      (key) => key !== save.key && key.startsWith(family) && key.replace(COPY_NUMBER, "") === family,
    );
    const version = hasCopies ? Number(COPY_NUMBER.exec(save.key)?.[1] ?? 1) : 0;
    const [look, last] = [`${version} ${store.memory.has(save.key)}`, before.get(save.key)];
    const row = last?.save === save && last.look === look ? last.row : saveRow(save, ACTIONS, version);
    if (save.deleted) row.style.minHeight = `${pinned.get(save.key)?.height ?? 0}px`;
    drawn.set(save.key, { save, look, row });
    return row;
  }

  drawn = new Map();
  for (const [id, listed] of Object.entries(sortIntoLists(latestFirst([...saves, ...deletedGames()])))) {
    const rows = listed.slice(0, limits[id]).map(rowOf);
    showRows(id, rows, listed.length - rows.length);
  }
}

/** @param {HTMLElement} button */
function showMore(button) {
  const section = /** @type {HTMLElement} */ (button.closest("section"));
  const last = find("ul", HTMLElement, section).lastElementChild;
  limits[section.id] += MORE_ROWS;
  render();
  if (last?.nextElementSibling)
    find("a, button", HTMLElement, last.nextElementSibling).focus({ preventScroll: true });
}

/** Settings alone are quickly made again. */
const keepsAnything = () => store.keys().some((key) => key.includes(":") || key === "draft");

/** Firefox asks the player, so this waits until there is something to keep. */
function askToPersist() {
  if (askedToPersist || !keepsAnything()) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Behind a game, Home waits to be drawn until it is shown. */
function refresh() {
  if (root.dataset.screen === "home") render();
}

export function showHome() {
  pinned.clear();
  render();
  find("#home h1", HTMLElement).focus({ preventScroll: true });
  // Orca says nothing of a heading that takes the focus from a screen that has gone.
  const arrived = find("#arrived", HTMLElement);
  arrived.textContent = "";
  setTimeout(() => arrived.replaceChildren(arrived.dataset.text ?? ""), LIVE_REGION_MS);
}

export function startHome() {
  connectImport();
  connectExport();
  onAction("more", showMore);
  refresh();
  askToPersist();
  // Python may have brought earlier formats up to date.
  whenReady(refresh);
  for (const kind of ["hashchange", "click", "keyup"]) addEventListener(kind, askToPersist);
  addEventListener("storage", refresh);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", refresh);
  addEventListener("beforeunload", (event) => {
    if ([...store.memory.keys()].some((key) => key.includes(":"))) event.preventDefault();
  });
}

// A day's puzzle as sitebuilder/puzzles.py has drawn it, in the places where Python will put it.
import { copy, fill } from "../home/wording.js";
import { address, root } from "../lib/environment.js";
import { find } from "../lib/find.js";
import { isCached } from "../lib/offline.js";
import { PanelView } from "../story/panel.js";
import { readStory } from "../story/reader.js";

/** @typedef {{story: string, parts: string[], button: boolean, words: Record<string, Record<string, string>>}} Drawing */

const ROUTE = /^puzzles\/(\w+)(?:\/(\d{4}-\d\d-\d\d))?\/?(?![\w/-])/;
const DAY = 86_400_000;

/** @type {Map<string, Promise<Drawing | null>>} */
const drawings = new Map();

/**
 * Asks for the drawing that a route leads to, if any. Asked before Python's files, it need not wait for them.
 * @param {string} route
 */
export function fetchPuzzle(route) {
  const [, game, named] = ROUTE.exec(route) ?? [];
  const { first, days } = JSON.parse(find('meta[name="trimato-puzzles"]', HTMLMetaElement).content);
  const now = new Date(Date.now());
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const day = new Date(named ?? today);
  const index = ((day.getTime() - Date.parse(first)) / DAY) % days[game];
  // A friend's link may be tomorrow's. From the cache Python is as quick, and needs no connection.
  if (!(index >= 0) || day.getTime() > today + DAY || isCached()) return null;
  // A browser takes 30 February for a day in March.
  if (named && !day.toISOString().startsWith(named)) return null;
  const file = address(`puzzles/${game}/${index}.json`);
  /** @type {Promise<Drawing | null>} */
  const drawing =
    drawings.get(file) ??
    fetch(file)
      .then((response) => response.json())
      .catch(() => null);
  drawings.set(file, drawing);
  return { game, day, drawing };
}

/**
 * Draws the panel that was laid out for the size nearest to that of the stage.
 * @param {HTMLElement} stage
 * @param {import("../story/reader.js").Panel[]} panels
 */
function drawNearest(stage, panels) {
  /** @param {import("../story/reader.js").Panel} panel */
  const distance = ({ box, height }) =>
    Math.abs(Math.log(((box.width / box.height) * height) / stage.clientWidth)) +
    Math.abs(Math.log(height / stage.clientHeight));
  const view = new PanelView();
  view.show([...panels].sort((one, other) => distance(one) - distance(other))[0], [], () => {});
  stage.append(find("svg", SVGElement, view.element));
}

/**
 * The early screen for this route, or null if it leads to no day's puzzle.
 * @param {string} route
 * @returns {import("./early.js").EarlyScreen | null}
 */
export function earlyPuzzle(route) {
  const puzzle = fetchPuzzle(route);
  if (!puzzle) return null;
  const element = copy("early-puzzle");
  puzzle.drawing.then(async (drawing) => {
    const story = drawing && (await readStory(drawing.story, ""));
    if (!story || !element.isConnected) return;
    // Britain puts the day first, as the app does in every language.
    const day = puzzle.day.toLocaleDateString(`${root.lang}-GB`, {
      day: "numeric",
      month: "long",
      timeZone: "UTC",
    });
    fill(element, { day, ...drawing.words[root.lang] });
    find(".play", HTMLElement, element).classList.add(puzzle.game);
    if (!drawing.parts.includes("hands")) find(".hands", HTMLElement, element).remove();
    if (!drawing.button) find(".actions > button", HTMLElement, element).remove();
    element.hidden = false;
    root.dataset.early = "puzzle";
    drawing.parts.forEach((part, index) => {
      drawNearest(find(`.${part} .stage`, HTMLElement, element), story.frames[index].panels);
    });
    find("h2", HTMLElement, element).focus();
  });
  return { element };
}

// What a turn link is about, and how its game is played, for someone who may never have seen it.
import { unpack } from "../embed/packed.js";
import { copy, fill, titleOf } from "../home/wording.js";
import { root } from "../lib/environment.js";
import { find } from "../lib/find.js";
import { showStory } from "./story.js";

const LONGEST_RECORD = 100_000;
// They could turn the sentence round.
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g;

/**
 * Throws if the link is faulty.
 * @param {HTMLElement} element
 * @param {string} packed
 */
async function introduce(element, packed) {
  /** @type {{game: string, players: {name: string}[], changes?: {seat?: number, name?: string}[]}} */
  const { game, players, changes = [] } = JSON.parse(await unpack(packed, LONGEST_RECORD));
  const names = players.map(({ name }, seat) => {
    const renamed = changes.findLast((change) => change.seat === seat && change.name);
    return (renamed?.name ?? name).replace(DIRECTION_MARKS, "");
  });
  fill(element, { game: titleOf(game), players: new Intl.ListFormat(root.lang).format(names) });
  const { story = "", record = "" } = find(".early-story", HTMLElement, copy(`early-new/${game}`)).dataset;
  await showStory(find(".early-story", HTMLElement, element), story, record);
  if (!element.isConnected) return;
  element.hidden = false;
  root.dataset.early = "story";
  find("h1", HTMLElement, element).focus();
}

/**
 * The early screen for this route, or null if it is no turn link.
 * @param {string} route
 * @returns {import("./early.js").EarlyScreen | null}
 */
export function earlyTurn(route) {
  if (!route.startsWith("turn=")) return null;
  const element = copy("early-turn");
  // Python says what is wrong with a link, and can mend more.
  introduce(element, route.slice("turn=".length)).catch(() => {});
  return { element };
}

// Whether today's puzzles are solved, and the streaks. Python has counted them into its summaries.
import { find, findAll } from "../lib/find.js";
import * as store from "../library/store.js";
import { copy, fill, keepFor } from "./wording.js";

/** @param {number} daysAgo */
function day(daysAgo) {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo));
  return date.toISOString().slice(0, 10);
}

/**
 * By each of the latest days that were solved, the streak that it ended.
 * @param {string} key
 * @returns {Record<string, number>}
 */
function streaksIn(key) {
  try {
    return JSON.parse(store.get(key) ?? "").summary.streaks;
  } catch {
    return {};
  }
}

/** @param {string[]} keys */
export function showPuzzles(keys) {
  for (const link of findAll("[data-puzzle]", HTMLElement)) {
    const copies = keys.filter((key) => key.startsWith(`progress:${link.dataset.puzzle}`));
    const streaks = Object.assign({}, ...copies.map(streaksIn));
    const [solved, count] = [day(0) in streaks, streaks[day(0)] || streaks[day(1)]];
    const state = keepFor(copy("puzzle-state"), solved && "solved", count > 0 && "streak");
    find("small", HTMLElement, link).replaceChildren(...fill(state, { count }).children);
    link.classList.toggle("solved", solved);
  }
}

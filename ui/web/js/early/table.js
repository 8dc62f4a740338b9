// The public table of the game that Home offers to resume, from the frame that holder/resuming.py has kept.
import { frameOf } from "../home/saves.js";
import { copy } from "../home/wording.js";
import { root } from "../lib/environment.js";
import { find } from "../lib/find.js";
import { showStory } from "./story.js";

/**
 * The early screen for this route, or null if it leads to no game with a frame.
 * @param {string} route
 * @returns {import("./early.js").EarlyScreen | null}
 */
export function earlyTable(route) {
  const frame = route.startsWith("game/") && frameOf(route.slice("game/".length));
  if (!frame) return null;
  const element = copy("early-table");
  showStory(find(".early-story", HTMLElement, element), frame.story, frame.stamp).then((viewer) => {
    if (!viewer || !element.isConnected) return;
    element.hidden = false;
    root.dataset.early = "table";
    find("h1", HTMLElement, element).focus();
  });
  return { element };
}

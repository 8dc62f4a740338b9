// The public table of the game that Home offers to resume, from the frame that play/resuming.py has kept.
import { frameOf } from "../home/saves.js";
import { copy } from "../home/wording.js";
import { root } from "../lib/environment.js";
import { showStory } from "./story.js";

/** The stand-in for this route, or null if it leads to no game with a frame. */
export function earlyTable(route) {
  const frame = route.startsWith("game/") && frameOf(route.slice("game/".length));
  if (!frame) return null;
  const element = copy("early-table");
  showStory(element.querySelector(".early-story"), frame.story, frame.stamp).then((viewer) => {
    if (!viewer || !element.isConnected) return;
    element.hidden = false;
    root.dataset.early = "table";
    element.querySelector("h1").focus();
  });
  return { element };
}

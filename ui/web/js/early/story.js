// A story within the app's page. Its viewer comes with the page: a second download would wait behind Python's.
import { readStory } from "../story/reader.js";
import { Viewer } from "../story/viewer.js";

/**
 * Draws the story in `host`, and resolves to its viewer, or to null if it is faulty or made for another `record`.
 * @param {HTMLElement} host
 * @param {string} packed
 * @param {string} record
 */
export async function showStory(host, packed, record) {
  const story = await readStory(packed, record);
  if (!story) return null;
  const [sheet, viewer] = [
    new CSSStyleSheet(),
    new Viewer(story, "", (step) => (host.dataset.step = String(step))),
  ];
  sheet.replaceSync(STORY_STYLE);
  Object.assign(host.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet] }).append(viewer.element);
  return viewer;
}

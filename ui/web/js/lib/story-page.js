// A page whose address holds a story: a link, or a plain iframe. It shows the story, and starts no Python.
import { root, whenParsed } from "./environment.js";

/**
 * `otherwise` is called if the story cannot be shown. `target` is where "Open in Trimato" opens. With
 * "_top" the story takes the height that it needs, for a frame that is sized to it. Returns the element.
 * @param {import("../story/address.js").StoryFields} fields
 * @param {"_self" | "_blank" | "_top"} target
 * @param {() => void} otherwise
 */
export function showStoryPage({ record, story, mode }, target, otherwise) {
  const page = document.createElement("main");
  const embed = page.appendChild(document.createElement("trimato-embed"));
  for (const [name, value] of Object.entries({ site: "./", record, story, mode, fills: target })) {
    if (value) embed.setAttribute(name, value);
  }
  const giveUp = () => {
    page.remove();
    delete root.dataset.story;
    otherwise();
  };
  root.dataset.story = "";
  page.id = "story";
  embed.addEventListener("storyless", giveUp, { once: true });
  document.head.append(Object.assign(document.createElement("script"), { src: "embed.js", onerror: giveUp }));
  whenParsed(() => "story" in root.dataset && document.body.append(page));
  return embed;
}

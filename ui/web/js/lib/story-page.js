// A page whose address holds a story: a link, or a plain iframe. It shows the story, and starts no Python.
import { root, whenParsed } from "./environment.js";

/**
 * `otherwise` is called if the story cannot be shown. `target` is where "Open in Trimato" opens.
 * @param {import("../story/address.js").StoryFields} fields
 * @param {"_self" | "_blank"} target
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
}

// Scripts hold no wording: they copy it from the page's templates, and fill in users' text as text.
import { find, findAll } from "../lib/find.js";

/** @param {string} id */
export function copy(id) {
  const { content } = find(`#${CSS.escape(id)}`, HTMLTemplateElement);
  return find("*", HTMLElement, document.importNode(content, true));
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, unknown>} values
 */
export function fill(element, values) {
  for (const slot of findAll("[data-slot]", HTMLElement, element)) {
    const name = slot.dataset.slot ?? "";
    if (name in values) slot.textContent = String(values[name]);
  }
  return element;
}

/**
 * Removes the parts marked `data-when` that list none of these states.
 * @param {HTMLElement} element
 * @param {unknown[]} states
 */
export function keepFor(element, ...states) {
  for (const part of findAll("[data-when]", HTMLElement, element)) {
    if (!part.dataset.when?.split(" ").some((state) => states.includes(state))) part.remove();
  }
  return element;
}

/**
 * What the page calls a game. One that it does not know keeps its own name.
 * @param {string} game
 */
export const titleOf = (game) =>
  findAll("[data-game]", HTMLElement).find((title) => title.dataset.game === game)?.textContent ?? game;

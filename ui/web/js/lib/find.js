// Finds the elements that a script counts on, and fails by name when the markup has changed under it.

/**
 * @template {Element} T
 * @param {Element | null} element
 * @param {string} selector
 * @param {new () => T} type
 */
function checked(element, selector, type) {
  if (element instanceof type) return element;
  throw new Error(`No ${type.name} matches ${selector}`);
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
export const find = (selector, type, within = document) =>
  checked(within.querySelector(selector), selector, type);

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
export const findAll = (selector, type, within = document) =>
  [...within.querySelectorAll(selector)].map((element) => checked(element, selector, type));

/**
 * What matches at or above an event's target, which need not be an element.
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function closest(target, selector) {
  const found = target instanceof Element && target.closest(selector);
  return found instanceof HTMLElement ? found : null;
}

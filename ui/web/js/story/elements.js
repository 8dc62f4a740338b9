// Elements made without markup, so that a story's text stays text.

/** @typedef {Record<string, string | number | boolean | null>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Styles set this way pass a strict Content-Security-Policy, and "important" ones outrank Dark Reader's.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Record<string, string | number>} styles
 */
export function styled(element, styles) {
  for (const [name, value] of Object.entries(styles))
    element.style.setProperty(name, String(value), "important");
  return element;
}

/** @param {string} outline */
export const icon = (outline) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: outline }));

/** @param {import("./reader.js").Seat} seat */
export const emblem = (seat) =>
  svg(
    "svg",
    { class: "emblem", viewBox: "-3 -3 30 30", "aria-hidden": true },
    styled(svg("circle", { cx: 12, cy: 12, r: 15 }), { fill: seat.colour }),
    styled(svg("path", { d: seat.emblem }), { fill: "#fff" }),
  );

/**
 * Like `replaceChildren`, but what stays is not moved, so it keeps its focus and does not enter again.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function showChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

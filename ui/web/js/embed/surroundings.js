// The language, the theme and the limits of the page around an element.

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {Element} element
 * @param {string[]} offered
 */
export function languageOf(element, offered) {
  const tags = [element.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages];
  return tags.map((tag) => tag.split(/[-_]/)[0].toLowerCase()).find((code) => offered.includes(code)) ?? "en";
}

/**
 * A colour in any notation, as red, green, blue and alpha.
 * @param {string} colour
 */
function channels(colour) {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return [0, 0, 0, 0];
  context.fillStyle = colour;
  const [, red, green, blue] = /^#(..)(..)(..)$/.exec(context.fillStyle) ?? [];
  if (red) return [...[red, green, blue].map((hex) => parseInt(hex, 16)), 255];
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

/** @param {number[]} colour */
const isDark = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue < 128;

/**
 * The author's choice, else the colour behind the element, else light text, else the reader's system.
 * @param {Element} element
 */
export function themeOf(element) {
  const chosen = element.getAttribute("theme");
  if (chosen === "light" || chosen === "dark") return chosen;
  for (let above = /** @type {Element | null} */ (element); above; above = above.parentElement) {
    const background = channels(getComputedStyle(above).backgroundColor);
    if (background[3] > 200) return isDark(background) ? "dark" : "light";
  }
  return systemIsDark.matches || !isDark(channels(getComputedStyle(element).color)) ? "dark" : "light";
}

/**
 * Pages switch their theme with the system, or by an attribute on <html> or <body>, and some fade.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function followTheme(onChange, signal) {
  const observer = new MutationObserver(onChange);
  for (const element of [document.documentElement, document.body]) {
    observer.observe(element, { attributes: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  systemIsDark.addEventListener("change", onChange, { signal });
  addEventListener("transitionend", (event) => event.propertyName === "background-color" && onChange(), {
    signal,
  });
}

/**
 * Dark Reader would lighten a tile's digits until they vanish, unless their colours insist.
 * @param {Element} element
 */
export function keepColours(element) {
  for (const shape of element.querySelectorAll("svg [fill]")) {
    if (!(shape instanceof SVGElement)) continue;
    for (const name of ["fill", "stroke"])
      shape.style.setProperty(name, shape.getAttribute(name), "important");
  }
}

/** A sandbox that takes the origin away mostly forbids new tabs too, and then a link would do nothing. */
export const isSandboxed = () => origin === "null";

// Where the app lives, for an element that does not say.

/** @param {Element | null} script */
const sourceOf = (script) => (script instanceof HTMLScriptElement ? script.src : "");

// Empty in a module, and when a cache plugin evaluates the script.
const OWN_SCRIPT = sourceOf(document.currentScript);

/**
 * The `site` attribute, else the site in the element's own link, else the one that this script came from.
 * @param {Element} element
 */
export function siteOf(element) {
  const link = element.querySelector('[slot="fallback"] a')?.getAttribute("href");
  const named = element.getAttribute("site")?.trim().replace(/\/?$/, "/");
  const script = OWN_SCRIPT || sourceOf(document.querySelector('script[src*="embed.js"]'));
  for (const address of [named, link?.includes("#r=") && link, script]) {
    const site = address && resolved(address);
    if (site) return site;
  }
  return new URL(".", document.baseURI);
}

/** @param {string} address */
function resolved(address) {
  const { href, protocol } = Object.assign(document.createElement("a"), { href: address });
  return /^https?:$/.test(protocol) && new URL(".", href);
}

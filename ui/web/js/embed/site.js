// Where the app lives, for an element that does not say.

// Null in a module, and when a cache plugin evaluates the script.
const OWN_SCRIPT = document.currentScript?.src;

/** The `site` attribute, else the site in the element's own link, else the one that this script came from. */
export function siteOf(element) {
  const link = element.querySelector('[slot="fallback"] a')?.getAttribute("href");
  const named = element.getAttribute("site")?.trim().replace(/\/?$/, "/");
  const script = OWN_SCRIPT || document.querySelector('script[src*="embed.js"]')?.src;
  for (const address of [named, link?.includes("#r=") && link, script]) {
    const site = address && resolved(address);
    if (site) return site;
  }
  return new URL(".", document.baseURI);
}

function resolved(address) {
  const { href, protocol } = Object.assign(document.createElement("a"), { href: address });
  return /^https?:$/.test(protocol) && new URL(".", href);
}

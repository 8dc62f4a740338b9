// The service worker: one version of the site, in the languages in use, from the cache.
// The builder supplies PRECACHE.
import { setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheChecker } from "./cache/checker.js";
import { notedLanguages, noteLanguage } from "./cache/languages.js";

const scope = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);
const files = PRECACHE;

// Workbox adds the scope to the name, which keeps two copies on one origin apart.
setCacheNameDetails({ prefix: "trimato" });

/** @type {import("workbox-core").WorkboxPlugin} */
const checks = {
  // Only the checker fills the cache, so a language that was passed through leaves no page without its words.
  cacheWillUpdate: async () => null,
  // Without its page, styles and script, Home could not even offer Retry. They are small enough to check each time.
  cachedResponseWillBeUsed: async ({ event, request, cachedResponse }) =>
    event instanceof FetchEvent && event.request.mode === "cors"
      ? cachedResponse
      : checker.unlessAltered(request.url, cachedResponse),
};
const precache = new PrecacheController({ plugins: [checks] });
precache.addToCacheList(files);
const checker = new CacheChecker(files, precache);

// Chromium keeps the interpreter's machine code with the copy that it was compiled from. After a first visit
// that is the one in the browser's own cache, so that copy is preferred while it lasts.
registerRoute(
  ({ url }) => url.pathname.endsWith(".wasm"),
  async ({ url }) => {
    const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    return kept?.ok ? kept : ((await precache.matchPrecache(url.href)) ?? fetch(url));
  },
);

// The way to a site that has moved leads through the old address's redirect.
registerRoute(
  ({ url }) => url.searchParams.has("moved"),
  ({ request }) => fetch(request),
);

registerRoute(
  new PrecacheRoute(precache, {
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL("./", url)] : []),
  }),
);

/**
 * For a page in a language that cannot be had: the same page in one that is kept. It sees that its address
 * names another, and says so.
 * @param {URL} url
 */
async function inKeptLanguage({ pathname }) {
  for (const language of [...(await notedLanguages()), "en"]) {
    const page = pathname.replace(/\.\w+\.html$/, language === "en" ? ".html" : `.${language}.html`);
    const kept = await precache.matchPrecache(page.replace(/\/index\.html$/, "/"));
    if (kept) return kept;
  }
  return Response.error();
}

// If the site has moved on, our checksums no longer fit what the cache lacks. The network still does.
setCatchHandler(({ request, url }) =>
  fetch(request).catch(() => (request.mode === "navigate" ? inKeptLanguage(url) : Response.error())),
);

// Workbox's own install would fetch every language.
scope.addEventListener("install", (event) =>
  event.waitUntil(checker.discardAltered().then(() => checker.refill())),
);
scope.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([precache.activate(event), scope.clients.claim()])),
);

/** @param {MessagePort} reply */
async function takeOver(reply) {
  const windows = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = windows.filter((client) => client.url.startsWith(scope.registration.scope));
  // Activating deletes the old files, which a game in another tab may still need.
  if (ours.length > 1) reply.postMessage("blocked");
  else await scope.skipWaiting();
}

/**
 * Waits for `work`, and then replies whether every file that this device needs is in the cache.
 * @param {MessagePort} reply
 * @param {Promise<void>} [work]
 */
async function replyAfter(reply, work) {
  await work?.catch(console.warn);
  reply.postMessage(await checker.isComplete().catch(() => false));
}

/** @type {Record<string, (reply: MessagePort) => Promise<void>>} */
const REQUESTS = {
  SKIP_WAITING: takeOver,
  CHECK: (reply) => replyAfter(reply),
  REFILL: (reply) => replyAfter(reply, checker.refill()),
  VERIFY: (reply) => replyAfter(reply, checker.discardAltered()),
};

/** @param {ExtendableMessageEvent} event */
async function answer({ data, ports }) {
  if (data?.language) await noteLanguage(data.language).catch(console.warn);
  await REQUESTS[data?.type]?.(ports[0]);
}

scope.addEventListener("message", (event) => event.waitUntil(answer(event)));

// The service worker: one whole version of the site, from the cache. The builder supplies PRECACHE.
import { setCacheNameDetails } from "workbox-core";
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheChecker } from "./cache/checker.js";

const scope = /** @type {ServiceWorkerGlobalScope & typeof self} */ (self);
const files = PRECACHE;

// Workbox adds the scope to the name, which keeps two copies on one origin apart.
setCacheNameDetails({ prefix: "trimato" });

addPlugins([
  {
    // Workbox would download a page again even if the browser has it. Asking whether it changed is enough.
    requestWillFetch: async ({ request }) =>
      request.cache === "reload" ? new Request(request, { cache: "no-cache" }) : request,
    // Without its page, styles and script, Home could not even offer Retry. They are small enough to check each time.
    cachedResponseWillBeUsed: async ({ event, request, cachedResponse }) =>
      event instanceof FetchEvent && event.request.mode === "cors"
        ? cachedResponse
        : checker.unlessAltered(request.url, cachedResponse),
  },
]);

// Chromium keeps the interpreter's machine code with the copy that it was compiled from. After a first visit
// that is the one in the browser's own cache, so that copy is preferred while it lasts.
registerRoute(
  ({ url }) => url.pathname.endsWith(".wasm"),
  async ({ url }) => {
    const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    return kept?.ok ? kept : ((await matchPrecache(url.href)) ?? fetch(url));
  },
);

// The way to a site that has moved leads through the old address's redirect.
registerRoute(
  ({ url }) => url.searchParams.has("moved"),
  ({ request }) => fetch(request),
);

precacheAndRoute(files, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL("./", url)] : []),
});

const checker = new CacheChecker(files);

// If the cache was cleared and the site has moved on, our checksums no longer fit. The network still does.
setCatchHandler(({ request }) => fetch(request));

scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

/** @param {MessagePort} reply */
async function takeOver(reply) {
  const windows = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = windows.filter((client) => client.url.startsWith(scope.registration.scope));
  // Activating deletes the old files, which a game in another tab may still need.
  if (ours.length > 1) reply.postMessage("blocked");
  else await scope.skipWaiting();
}

/**
 * Waits for `work`, and then replies whether every file is in the cache.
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
  COUNT: (reply) => replyAfter(reply),
  REFILL: (reply) => replyAfter(reply, checker.refill()),
  VERIFY: (reply) => replyAfter(reply, checker.discardAltered()),
};

scope.addEventListener("message", (event) => event.waitUntil(REQUESTS[event.data?.type]?.(event.ports[0])));

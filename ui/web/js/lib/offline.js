// Registers the service worker and follows it.
// `data-offline`, `data-update` and `data-moved` on <html> drive Home's notices.
import { address, base, onAction, root } from "./environment.js";

const FIRST_RETRY_MS = 5_000;
const CHECK_EVERY_MS = 60 * 60_000;
const LONGEST_VERIFY_MS = 5_000;

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // Missing over plain HTTP.
  } catch {
    return undefined; // Forbidden in a sandbox.
  }
}

const workers = serviceWorkers();
let retryDelay = FIRST_RETRY_MS;
let retryTimer = 0;

export const isCached = () => Boolean(workers?.controller);

/**
 * Sends one of the requests that sw.js knows, and resolves to its reply. It learns that our language is in use.
 * @param {ServiceWorker} worker
 * @param {"SKIP_WAITING" | "CHECK" | "REFILL" | "VERIFY"} type
 * @returns {Promise<unknown>}
 */
function ask(worker, type) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ type, language: root.lang }, [port2]);
  });
}

/** Has the service worker throw out altered files, and resolves to whether it now lacks any. */
export async function isDamaged() {
  if (!workers?.controller) return false;
  const noReply = new Promise((resolve) => setTimeout(resolve, LONGEST_VERIFY_MS));
  return (await Promise.race([ask(workers.controller, "VERIFY"), noReply])) === false;
}

/**
 * A browser may empty the cache and keep the worker, so having a worker proves nothing.
 * @param {ServiceWorker | null} worker
 */
async function checkCache(worker) {
  if (worker?.state !== "activated") return;
  if (!(await ask(worker, "CHECK"))) {
    delete root.dataset.offline;
    if (!(await ask(worker, "REFILL"))) return retryLater();
  }
  root.dataset.offline = "ready";
}

/** @param {ServiceWorkerRegistration} registration */
function report(registration) {
  checkCache(registration.active);
  // It may have been installed before this language was first used.
  if (registration.active && registration.waiting) ask(registration.waiting, "REFILL");
  if (registration.active && registration.waiting) root.dataset.update ??= "waiting";
  else delete root.dataset.update;
}

/** An interrupted install keeps the files it has, so trying again is cheap. */
function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(install, retryDelay);
  retryDelay *= 2;
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  for (const worker of [registration.installing, registration.waiting, registration.active]) {
    if (!worker) continue;
    worker.onstatechange = () => {
      if (worker.state === "redundant") retryLater();
      report(registration);
    };
  }
  report(registration);
}

async function install() {
  if (!workers) return;
  try {
    const registration = await workers.register(address("sw.js"));
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    if (registration.active) await registration.update();
  } catch {
    // No signal, or site data is blocked. The app runs all the same.
    if (root.dataset.offline !== "ready") retryLater();
    if (isCached()) await checkAddress();
  }
}

/** A service worker is never updated through a redirect, so this copy would stay as it is for good. */
async function checkAddress() {
  const answer = await fetch(address("sw.js"), { redirect: "manual", cache: "no-store" }).catch(() => null);
  if (answer) root.toggleAttribute("data-moved", answer.type === "opaqueredirect");
}

/**
 * Resolves to whether a waiting version took over. It declines while other tabs run the old one.
 * @returns {Promise<boolean>}
 */
async function switchVersion() {
  const registration = await workers?.getRegistration(base).catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting) return true;
  return new Promise((resolve) => {
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && resolve(true));
    ask(waiting, "SKIP_WAITING").then(() => resolve(false));
  });
}

/** Reloads without altered files, and into the newer version if one is waiting. Either may mend a fault. */
export async function restart() {
  await isDamaged();
  await switchVersion();
  location.reload();
}

/** Resolves to whether a reload can bring a newer version. Without a service worker, any reload does. */
async function fetchNewVersion() {
  const registration = await workers?.getRegistration(base).catch(() => undefined);
  if (!registration?.active) return true;
  await registration.update().catch(() => {});
  const { installing } = registration;
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return Boolean(registration.waiting);
}

/** For a link that a newer release wrote. It is still in the address after the reload. */
async function updateNow() {
  root.dataset.fetching = "looking";
  if (!(await fetchNewVersion())) root.dataset.fetching = "none";
  else if (await switchVersion()) location.reload();
  else root.dataset.fetching = "blocked";
}

export function goOffline() {
  onAction("fetch-update", updateNow);
  if (!workers) return;
  // Only Safari has this property, and it is false in a tab. An iPad calls itself a Mac, but has a touch screen.
  if (navigator.standalone === false) root.dataset.safariTab = navigator.maxTouchPoints ? "ios" : "mac";
  onAction("update", async () => {
    if (await switchVersion()) location.reload();
    else root.dataset.update = "blocked";
  });
  addEventListener("online", install);
  document.addEventListener("visibilitychange", () => document.hidden || checkCache(workers.controller));
  setInterval(install, CHECK_EVERY_MS);
  install();
}

// Starts Python, shows how far it has come, and says so plainly when it cannot start or has stopped.
import { standInForIndexedDB } from "../../patches/no-database.js";
import { download, prefetch } from "./downloads.js";
import { address, base, onAction, prefix, root, whenParsed } from "./environment.js";
import { find } from "./find.js";
import { startTimeout } from "./timeout.js";

/**
 * What templates/python.html says about Python's files.
 * @typedef {object} Runtime
 * @property {string} pyscript
 * @property {string} pyodide
 * @property {string} engine
 * @property {string | null} worker
 * @property {string} qr
 * @property {{address: string, size: number}} program
 * @property {string[]} pyodideModules
 * @property {Start} firstStart
 * @property {Start} cachedStart
 *
 * @typedef {{config: string, downloads: Record<string, number>}} Start
 */

const DOWNLOAD_SHARE = 0.8;
/**
 * PyScript's own reports, and how much of the bar each fills.
 * @type {Record<string, number>}
 */
const STAGES = { "Loaded interpreter": 0.1, "Loaded Pyodide": 0.18 };
// A later one explains the earlier ones: without its files, Python fails too.
const CAUSES = ["stalled", "python", "unsupported", "download"];

/** @type {Runtime} */
export const runtime = JSON.parse(find('meta[name="trimato-runtime"]', HTMLMetaElement).content);
const progress = { downloaded: 0, started: 0 };
let stopWaiting = () => {};

export const isReady = () => root.dataset.ready === "true";

/**
 * @param {"stalled" | "python" | "unsupported" | "download"} cause
 * @param {unknown} [detail]
 */
function fail(cause, detail) {
  if (CAUSES.indexOf(cause) <= CAUSES.indexOf(root.dataset.fault ?? "")) return;
  stopWaiting();
  root.dataset.fault = cause;
  if (detail) console.error(detail);
  whenParsed(() => showDetails(detail));
  // An embed never takes the focus from the article around it.
  if (parent !== window && !document.hasFocus()) return;
  whenParsed(() => find('#fault [data-action="retry"]', HTMLElement).focus());
}

/**
 * For a bug report. The address is left out, since it may hold a whole game.
 * @param {unknown} detail
 */
function showDetails(detail) {
  find("#fault details", HTMLElement).hidden = !detail;
  find("#fault-details", HTMLTextAreaElement).value = `${detail}\n${runtime.engine}\n${navigator.userAgent}`;
  find("#fault .copied", HTMLElement).hidden = true;
}

/** Where the clipboard is refused, the text is left selected. */
async function copyDetails() {
  const details = find("#fault-details", HTMLTextAreaElement);
  details.select();
  await navigator.clipboard.writeText(details.value);
  find("#fault .copied", HTMLElement).hidden = false;
}

/** @param {Partial<typeof progress>} change */
function advance(change) {
  Object.assign(progress, change);
  if (root.dataset.fault === "stalled") delete root.dataset.fault;
  stopWaiting();
  if (root.dataset.fault || isReady()) return;
  stopWaiting = startTimeout(() => fail("stalled"));
  const bar = document.querySelector("#loading progress");
  if (bar instanceof HTMLProgressElement) bar.value = progress.downloaded * DOWNLOAD_SHARE + progress.started;
}

/** @param {() => void} run */
export function whenReady(run) {
  if (isReady()) return run();
  const observer = new MutationObserver(() => {
    if (!isReady()) return;
    observer.disconnect();
    run();
  });
  observer.observe(root, { attributeFilter: ["data-ready"] });
}

/**
 * Whether the browser had a script or the interpreter in hand, and could not make sense of it.
 * @param {unknown} error
 */
const isTooNew = (error) =>
  error instanceof Error && ["SyntaxError", "CompileError", "LinkError"].includes(error.name);

/** @param {boolean} cached */
function startPython(cached) {
  /**
   * PyScript reports a failed start in no other way.
   * @param {PromiseRejectionEvent} event
   */
  const onRejection = ({ reason }) => fail(isTooNew(reason) ? "unsupported" : "python", reason);
  addEventListener("unhandledrejection", onRejection);
  whenReady(() => {
    removeEventListener("unhandledrejection", onRejection);
    advance({});
  });
  addEventListener("py:progress", ({ detail }) => advance({ started: STAGES[detail] ?? progress.started }));

  const { config, downloads } = cached ? runtime.cachedStart : runtime.firstStart;
  const sizes = { ...downloads, [runtime.program.address]: runtime.program.size };
  /** @param {unknown} error */
  const downloadFailed = (error) => fail("download", error);
  /** @param {string} file */
  const load = (file) =>
    import(address(file)).catch((error) => fail(isTooNew(error) ? "unsupported" : "download", error));
  standInForIndexedDB();
  advance({});
  runtime.pyodideModules.forEach(load);
  if (!cached) prefetch(runtime.pyscript).catch(downloadFailed);
  download(sizes, cached, (downloaded) => advance({ downloaded })).catch(downloadFailed);
  whenParsed(() => {
    // PyScript looks for its configuration in the page as soon as it runs.
    find('script[type="py"]', HTMLScriptElement).setAttribute("config", config);
    load(runtime.pyscript);
  });
}

/**
 * A damaged cache can look like any other fault, such as a browser that is too old.
 * @param {() => Promise<boolean>} isDamaged
 */
function checkForDamage(isDamaged) {
  const observer = new MutationObserver(async () => {
    observer.disconnect();
    if (!isReady() && (await isDamaged())) fail("download");
  });
  observer.observe(root, { attributeFilter: ["data-fault"] });
}

/**
 * `retry` is what the button on a fault message does. `cached` says that the files come from the service
 * worker, and `isDamaged` then resolves to whether some of them are missing or altered.
 * @param {{retry?: () => void, cached?: boolean, isDamaged?: () => Promise<boolean>}} options
 */
export function boot({ retry = () => location.reload(), cached = false, isDamaged } = {}) {
  window.trimato = {
    base,
    prefix,
    imported: null,
    fail(detail) {
      fail("python", detail);
      dispatchEvent(new Event("trimato:fault"));
    },
    runtime: {
      pyodide: address(runtime.pyodide),
      engine: address(runtime.engine),
      worker: runtime.worker && address(runtime.worker),
      touchPoints: navigator.maxTouchPoints,
    },
  };
  onAction("retry", retry);
  onAction("copy-details", () => copyDetails().catch(console.warn));
  // first.js has found the browser too old.
  if (root.dataset.fault) return;
  if (cached && isDamaged) checkForDamage(isDamaged);
  startPython(cached);
}

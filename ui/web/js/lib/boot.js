// Starts Python, shows how far it has come, and says so plainly when it cannot start or has stopped.
import { standInForIndexedDB } from "../../patches/no-database.js";
import { download, prefetch } from "./downloads.js";
import { address, base, onAction, prefix, root, whenParsed } from "./environment.js";
import { startTimeout } from "./timeout.js";

const DOWNLOAD_SHARE = 0.8;
// PyScript's own reports, and how much of the bar each fills.
const STAGES = { "Loaded interpreter": 0.1, "Loaded Pyodide": 0.18 };
// A later one explains the earlier ones: without its files, Python fails too.
const CAUSES = ["stalled", "python", "unsupported", "download"];

const runtime = JSON.parse(document.querySelector('meta[name="trimato-runtime"]').content);
const progress = { downloaded: 0, started: 0 };
let stopWaiting;

export const isReady = () => root.dataset.ready === "true";

function fail(cause, detail) {
  if (CAUSES.indexOf(cause) <= CAUSES.indexOf(root.dataset.fault)) return;
  stopWaiting?.();
  root.dataset.fault = cause;
  if (detail) console.error(detail);
  // An embed never takes the focus from the article around it.
  if (parent !== window && !document.hasFocus()) return;
  whenParsed(() => document.querySelector('#fault [data-action="retry"]').focus());
}

function advance(change) {
  Object.assign(progress, change);
  if (root.dataset.fault === "stalled") delete root.dataset.fault;
  stopWaiting?.();
  if (root.dataset.fault || isReady()) return;
  stopWaiting = startTimeout(() => fail("stalled"));
  const bar = document.querySelector("#loading progress");
  if (bar) bar.value = progress.downloaded * DOWNLOAD_SHARE + progress.started;
}

export function whenReady(run) {
  if (isReady()) return run();
  const observer = new MutationObserver(() => {
    if (!isReady()) return;
    observer.disconnect();
    run();
  });
  observer.observe(root, { attributeFilter: ["data-ready"] });
}

/** Whether the browser had a script or the interpreter in hand, and could not make sense of it. */
const isTooNew = (error) => ["SyntaxError", "CompileError", "LinkError"].includes(error?.name);

function startPython(cached) {
  // PyScript reports a failed start in no other way.
  const onRejection = ({ reason }) => fail(isTooNew(reason) ? "unsupported" : "python", reason);
  addEventListener("unhandledrejection", onRejection);
  whenReady(() => {
    removeEventListener("unhandledrejection", onRejection);
    advance({});
  });
  addEventListener("py:progress", ({ detail }) => advance({ started: STAGES[detail] ?? progress.started }));

  const { config, downloads } = cached ? runtime.cachedStart : runtime.firstStart;
  const sizes = { ...downloads, [runtime.program.address]: runtime.program.size };
  const downloadFailed = (error) => fail("download", error);
  const load = (file) =>
    import(address(file)).catch((error) => fail(isTooNew(error) ? "unsupported" : "download", error));
  standInForIndexedDB();
  advance({});
  runtime.pyodideModules.forEach(load);
  if (!cached) prefetch(runtime.pyscript).catch(downloadFailed);
  download(sizes, cached, (downloaded) => advance({ downloaded })).catch(downloadFailed);
  whenParsed(() => {
    // PyScript looks for its configuration in the page as soon as it runs.
    document.querySelector('script[type="py"]').setAttribute("config", config);
    load(runtime.pyscript);
  });
}

/** A damaged cache can look like any other fault, such as a browser that is too old. */
function blameDamage(isDamaged) {
  const observer = new MutationObserver(async () => {
    observer.disconnect();
    if (!isReady() && (await isDamaged())) fail("download");
  });
  observer.observe(root, { attributeFilter: ["data-fault"] });
}

/**
 * `retry` is what the button on a fault message does. `cached` says that the files come from the service
 * worker, and `isDamaged` then resolves to whether some of them are missing or altered.
 */
export function boot({ retry = () => location.reload(), cached = false, isDamaged } = {}) {
  window.trimato = {
    base,
    prefix,
    imported: null,
    fail: (detail) => fail("python", detail),
    runtime: {
      pyodide: address(runtime.pyodide),
      engine: address(runtime.engine),
      worker: runtime.worker && address(runtime.worker),
      touchPoints: navigator.maxTouchPoints,
    },
  };
  onAction("retry", retry);
  // first.js has found the browser too old.
  if (root.dataset.fault) return;
  if (cached) blameDamage(isDamaged);
  startPython(cached);
}

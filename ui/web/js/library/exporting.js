// The one dialog through which a file leaves: shared, saved or copied. Python's screens open it too.
import { base, onAction } from "../lib/environment.js";
import { find, findAll } from "../lib/find.js";
import { backupOf, exportOf } from "./files.js";
import { get, keys } from "./store.js";

const REVOKE_AFTER_MS = 60_000;

let offered = { name: "", text: "" };

const dialog = () => find("#export-dialog", HTMLDialogElement);
// Chrome shares no file that ends in .json.
const toShare = () => ({
  files: [new File([offered.text], offered.name.replace(/json$/, "txt"), { type: "text/plain" })],
});

/** @param {string[]} states */
function show(...states) {
  for (const part of findAll("[data-for]", HTMLElement, dialog())) {
    part.hidden = !states.includes(part.dataset.for ?? "");
  }
}

/** @param {string} outcome */
function tell(outcome) {
  for (const part of findAll("[data-outcome]", HTMLElement, dialog())) {
    part.hidden = part.dataset.outcome !== outcome;
  }
}

/**
 * @param {import("./files.js").TextFile} file
 * @param {"backup" | "export"} purpose
 */
function offer(file, purpose) {
  offered = file;
  show(purpose, navigator.canShare?.(toShare()) ? "sharing" : "");
  tell("");
  dialog().showModal();
}

async function share() {
  try {
    await navigator.share(toShare());
    tell("shared");
  } catch (error) {
    const cancelled =
      error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    tell(cancelled ? "" : "not-shared");
  }
}

function save() {
  const href = URL.createObjectURL(new Blob([offered.text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: offered.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
  tell("saving");
}

async function copy() {
  try {
    await navigator.clipboard.writeText(offered.text);
    tell("copied");
  } catch {
    tell("not-copied");
    Object.assign(find("textarea", HTMLTextAreaElement, dialog()), { value: offered.text }).select();
  }
}

/** @param {string} key */
export const exportKept = (key) => offer(exportOf(key, get(key) ?? "", base), "export");

export function connectExport() {
  const close = () => dialog().close();
  onAction("back-up", () => offer(backupOf(keys().map((key) => [key, get(key)])), "backup"));
  onAction("export-share", share);
  onAction("export-save", save);
  onAction("export-copy", copy);
  onAction("export-close", close);
  addEventListener("popstate", close);
}

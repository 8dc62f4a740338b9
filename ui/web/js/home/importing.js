// Taking in a file, a drop or a paste. Python reads it, at #import.
import { onAction, root } from "../lib/environment.js";
import { closest, find, findAll } from "../lib/find.js";

// Past the limit of a backup, so that Python refuses a huge file by name without our reading all of it.
const MOST_BYTES = 20_000_001;

const atHome = () => root.dataset.screen === "home";
const dialog = () => find("#import-dialog", HTMLDialogElement);
const box = () => find("#import-text", HTMLTextAreaElement);

function finish() {
  box().value = "";
  dialog().close();
}

/** @param {Uint8Array} bytes */
function handOver(bytes) {
  window.trimato.imported = bytes;
  finish();
  location.hash = "import";
}

/** @param {Blob} file */
const importFile = (file) =>
  file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .then(
      (bytes) => (bytes.byteLength ? handOver(new Uint8Array(bytes)) : showProblem("empty-file")),
      () => showProblem("unreadable"),
    );

/** @param {string} text */
const importText = (text) => (text.trim() ? handOver(new TextEncoder().encode(text)) : showProblem("empty"));

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function importTransfer(event, transfer) {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain") ?? ""];
  if (!atHome() || !(file || (text && !closest(event.target, "textarea")))) return;
  event.preventDefault();
  if (file) importFile(file);
  else importText(text);
}

/**
 * The dialog is worded for a file or for a link from a message. It takes either.
 * @param {"import" | "link"} purpose
 */
function openFor(purpose) {
  for (const part of findAll("[data-for]", HTMLElement, dialog())) part.hidden = part.dataset.for !== purpose;
  dialog().showModal();
  showProblem("");
}

/** @param {string} problem */
function showProblem(problem) {
  if (!dialog().open) openFor("import");
  for (const message of findAll("[data-problem]", HTMLElement, dialog())) {
    message.hidden = message.dataset.problem !== problem;
  }
}

export function connectImport() {
  const picker = find("#import-file", HTMLInputElement);
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await importFile(picker.files[0]);
    picker.value = "";
  });
  onAction("import", () => openFor("import"));
  onAction("paste-link", () => openFor("link"));
  onAction("import-file", () => picker.click());
  onAction("import-text", () => importText(box().value));
  onAction("import-close", finish);
  // A modal dialog that is out of sight would still hold every tap.
  addEventListener("hashchange", () => dialog().close());

  document.addEventListener("paste", (event) => importTransfer(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    if (!atHome()) return;
    event.preventDefault();
    root.dataset.dropping = "true";
  });
  document.addEventListener("dragleave", () => delete root.dataset.dropping);
  document.addEventListener("drop", (event) => {
    delete root.dataset.dropping;
    importTransfer(event, event.dataTransfer);
  });
}

// Bringing in a game by file, drop or paste. Python reads a record, at #import; a file of all saves is merged here.
import { onAction, root } from "../lib/environment.js";
import { importBackup, isBackup, MOST_BACKUP_BYTES } from "./backup.js";
import { isSame, parsed } from "./records.js";
import { savedGames } from "./saves.js";
import { copy, fill, keepFor } from "./wording.js";

// Past the engine's limit, so that it refuses a huge file by name without our reading all of it.
const MOST_BYTES = 2 ** 20 + 1;
// A link within a message. Python finds where it ends, and a record that mentions one is still a record.
const LINK = /^(?!\s*\{)[^]*?(?:#|%23)((?:r|turn)(?:=|%3D)[^]*)/i;

const atHome = () => root.dataset.screen === "home";
const dialog = () => document.getElementById("import-dialog");
const box = () => document.getElementById("import-text");
let savesChanged;

/** Unlike `Blob.text`, this heeds a byte-order mark. */
const textOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(blob);
  });

function finish() {
  box().value = "";
  dialog().close();
}

function goTo(fragment) {
  finish();
  location.hash = fragment;
}

function takeBackup(text, size) {
  const { problem, tally } = size > MOST_BACKUP_BYTES ? { problem: "backup-large" } : importBackup(text);
  if (problem) return showProblem(problem);
  finish();
  savesChanged();
  const told = Object.keys(tally).filter((outcome) => tally[outcome]);
  const notice = fill(keepFor(copy("import-tally"), ...told, !told.length && "empty"), tally);
  document.getElementById("imported").replaceChildren(notice);
  notice.focus();
}

/** A record that is saved here already is opened, so that it is not there twice. */
function takeRecord(text, bytes) {
  const record = bytes.length < MOST_BYTES && parsed(text);
  const here = record && savedGames()?.find((save) => isSame(parsed(save.record), record));
  if (here) return goTo(`${here.kind}/${encodeURIComponent(here.id)}`);
  window.trimato.imported = bytes;
  goTo("import");
}

async function importFile(file) {
  let text, bytes;
  try {
    text = await textOf(file.slice(0, MOST_BACKUP_BYTES));
    bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch {
    showProblem("unreadable");
    return;
  }
  if (isBackup(text)) takeBackup(text, file.size);
  else takeRecord(text, bytes);
}

function importText(text) {
  const link = LINK.exec(text.trim());
  if (link) goTo(link[1].replace(/\n[> ]*/g, ""));
  else if (isBackup(text)) takeBackup(text.trim(), text.length);
  else if (text.trim()) takeRecord(text, new TextEncoder().encode(text));
  else showProblem("empty");
}

function importTransfer(event, transfer) {
  const [file] = transfer.files;
  const text = transfer.getData("text/plain");
  if (!atHome() || !(file || (text && !event.target.closest?.("textarea")))) return;
  event.preventDefault();
  if (file) importFile(file);
  else importText(text);
}

/** The dialog is worded for a file (`import`) or for a `link` from a message. It takes either. */
function openFor(purpose) {
  for (const part of dialog().querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== purpose;
  dialog().showModal();
  showProblem();
}

function showProblem(problem) {
  if (!dialog().open) openFor("import");
  for (const message of dialog().querySelectorAll("[data-problem]")) {
    message.hidden = message.dataset.problem !== problem;
  }
}

/** `changed` is called when saves have been added. */
export function connectImport(changed) {
  savesChanged = changed;
  const picker = document.getElementById("import-file");
  picker.addEventListener("change", async () => {
    if (picker.files.length) await importFile(picker.files[0]);
    picker.value = "";
  });
  onAction("import", () => openFor("import"));
  onAction("paste-link", () => openFor("link"));
  onAction("import-file", () => picker.click());
  onAction("import-text", () => importText(box().value));
  onAction("import-close", finish);
  // A modal dialog that is out of sight would still hold every tap.
  addEventListener("hashchange", () => dialog().close());
  addEventListener("hashchange", () => document.getElementById("imported").replaceChildren());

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

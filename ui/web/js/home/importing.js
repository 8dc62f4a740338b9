// Bringing in a game by file, drop or paste. Python does the reading, at #import.
import { onAction, root } from "../lib/environment.js";

// Past the engine's limit, so that it refuses a huge file by name without our reading all of it.
const MOST_BYTES = 2 ** 20 + 1;
// A link within a message. Python finds where it ends, and a record that mentions one is still a record.
const LINK = /^(?!\s*\{)[^]*?(?:#|%23)(r(?:=|%3D)[^]*)/i;

const atHome = () => root.dataset.screen === "home";
const dialog = () => document.getElementById("import-dialog");

function handOver(bytes) {
  dialog().close();
  window.trimato.imported = bytes;
  location.hash = "#import";
}

async function importFile(file) {
  let bytes;
  try {
    bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch {
    openDialog("unreadable");
    return;
  }
  handOver(bytes);
}

function importText(text) {
  const link = LINK.exec(text.trim());
  if (link) {
    dialog().close();
    location.hash = link[1].replace(/\n[> ]*/g, "");
  } else if (text.trim()) {
    handOver(new TextEncoder().encode(text));
  } else {
    openDialog("empty");
  }
}

function importTransfer(event, transfer) {
  const [file] = transfer.files;
  const text = transfer.getData("text/plain");
  if (!atHome() || !(file || (text && !event.target.closest?.("textarea")))) return;
  event.preventDefault();
  if (file) importFile(file);
  else importText(text);
}

function openDialog(problem) {
  for (const message of dialog().querySelectorAll("[data-problem]")) {
    message.hidden = message.dataset.problem !== problem;
  }
  if (!dialog().open) dialog().showModal();
}

export function connectImport() {
  const picker = document.getElementById("import-file");
  picker.addEventListener("change", async () => {
    if (picker.files.length) await importFile(picker.files[0]);
    picker.value = "";
  });
  onAction("import", () => openDialog());
  onAction("import-file", () => picker.click());
  onAction("import-text", () => importText(document.getElementById("import-text").value));
  onAction("import-close", () => dialog().close());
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

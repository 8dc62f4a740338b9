// Saves as files.
import { backupOf } from "./backup.js";

const REVOKE_AFTER_MS = 60_000;

function download(name, text) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([text], { type: "application/json" })),
    download: `trimato-${name}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** The record, with where its players are under the key that Python reads on importing it. */
function withTable({ record, table }) {
  if (typeof table !== "object" || !Object.keys(table ?? {}).length) return record;
  return record.replace(/\}\s*$/, () => `,\n "table_state":${JSON.stringify(table)}}\n`);
}

export function exportSave(save) {
  if (!save.record) download(`unreadable-${save.id}`, save.text);
  else if (save.kind === "pad") download(`pad-${save.id}`, save.record);
  else download(`${save.summary.game}-${save.id}`, withTable(save));
}

export function exportAll(saves) {
  download(`saves-${new Date().toISOString().slice(0, 10)}`, backupOf(saves));
}

// Fetches Python's files all at once, and counts their bytes.
import { shareDownloads } from "../../patches/shared-downloads.js";
import { address } from "./environment.js";

async function fetchFile(file) {
  const response = await fetch(address(file));
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return response;
}

async function count(response, onBytes) {
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) onBytes(chunk.value.length);
}

/**
 * `sizes` maps addresses to bytes, and `onProgress` gets a share from 0 to 1. Counting costs a copy of
 * every byte, so files that are `cached` count whole as they answer.
 */
export function download(sizes, cached, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const onBytes = (bytes) => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  const underWay = new Map(Object.keys(sizes).map((file) => [address(file), fetchFile(file)]));
  shareDownloads(underWay);

  return Promise.all(
    Object.entries(sizes).map(async ([file, size]) => {
      const response = await underWay.get(address(file));
      if (cached) onBytes(size);
      else await count(response.clone(), onBytes);
    }),
  );
}

/**
 * Brings a module into the browser's cache without running it. `modulepreload` would do that too, but WebKit
 * remembers a failed one across reloads: https://bugs.webkit.org/show_bug.cgi?id=270357
 */
export const prefetch = async (file) => (await fetchFile(file)).arrayBuffer();

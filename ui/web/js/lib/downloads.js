// Fetches Python's files all at once, and counts their bytes.
import { shareDownloads } from "../../patches/shared-downloads.js";
import { address } from "./environment.js";

/** @param {string} file */
async function fetchFile(file) {
  const response = await fetch(address(file));
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return response;
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 */
async function count(response, onBytes) {
  if (!response.body) return;
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) onBytes(chunk.value.length);
}

/**
 * `sizes` maps addresses to bytes, and `onProgress` gets a share from 0 to 1. Counting costs a copy of
 * every byte, so files that are `cached` count whole as they answer.
 * @param {Record<string, number>} sizes
 * @param {boolean} cached
 * @param {(share: number) => void} onProgress
 */
export function download(sizes, cached, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  /** @param {number} bytes */
  const onBytes = (bytes) => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  const underWay = Object.keys(sizes).map((file) => ({ file, answer: fetchFile(file) }));
  shareDownloads(new Map(underWay.map(({ file, answer }) => [address(file), answer])));

  return Promise.all(
    underWay.map(async ({ file, answer }) => {
      const response = await answer;
      if (cached) onBytes(sizes[file]);
      else await count(response.clone(), onBytes);
    }),
  );
}

/**
 * Brings a module into the browser's cache without running it. `modulepreload` would do that too, but WebKit
 * remembers a failed one across reloads: https://bugs.webkit.org/show_bug.cgi?id=270357
 * @param {string} file
 */
export const prefetch = async (file) => (await fetchFile(file)).arrayBuffer();

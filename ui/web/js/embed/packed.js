// Bytes from elsewhere, read up to a limit.

/**
 * A stream's bytes, cut short once there are more than `most`.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} most
 */
export async function readCapped(stream, most) {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  while (size <= most) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(chunks).arrayBuffer();
}

/**
 * The text that trimato/link.py packed. Throws if it is damaged, or longer than `most` bytes.
 * @param {string} packed
 * @param {number} most
 */
export async function unpack(packed, most) {
  const base64 = packed.replace(/^1\./, "").replaceAll("-", "+").replaceAll("_", "/");
  const deflated = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const bytes = await readCapped(
    new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate")),
    most,
  );
  if (bytes.byteLength > most) throw new RangeError(`More than ${most} bytes`);
  return new TextDecoder().decode(bytes);
}

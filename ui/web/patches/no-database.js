// PyScript opens IndexedDB for a package cache that our service worker makes needless, and does not start
// where that is forbidden: in a sandbox, or with site data blocked. This gives it an empty stand-in.

/** @param {unknown} [result] */
function succeeding(result) {
  /** @type {{result: unknown, onsuccess?: (event: object) => void}} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

export function standInForIndexedDB() {
  const store = { getAllKeys: () => succeeding([]), clear: succeeding };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", {
    configurable: true,
    value: { open: () => succeeding(database) },
  });
}

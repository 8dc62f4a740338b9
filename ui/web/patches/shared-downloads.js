// PyScript and Pyodide ask for their files one after another, and report no progress. The page fetches them
// all at once instead, and this answers their requests with the ones under way.

/**
 * `underWay` maps absolute addresses to promised responses. Each is handed out once; then `fetch` is restored.
 * @param {Map<string, Promise<Response>>} underWay
 */
export function shareDownloads(underWay) {
  const [unclaimed, browserFetch] = [new Map(underWay), window.fetch];
  window.fetch = (resource, options) => {
    const url = new URL(resource instanceof Request ? resource.url : resource, location.href).href;
    const response = unclaimed.get(url);
    unclaimed.delete(url);
    if (!unclaimed.size) window.fetch = browserFetch;
    return response ?? browserFetch(resource, options);
  };
}

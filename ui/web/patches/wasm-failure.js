// When its WebAssembly does not compile, Pyodide logs a warning and never finishes loading.

/**
 * Rejects with the browser's error if the next streamed module fails, and otherwise never settles.
 * @returns {Promise<never>}
 */
export function wasmFailure() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instantiating = WebAssembly.instantiateStreaming(...parts);
      instantiating.catch(reject);
      return instantiating;
    };
  });
}

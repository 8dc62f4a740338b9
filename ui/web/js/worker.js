// The bots' worker: Pyodide with the engine alone. The first message says where they are; each later one is a task.
import { adoptTouchPoints } from "../patches/touch-points.js";

let running;

async function start({ pyodide, engine, touchPoints }) {
  adoptTouchPoints(touchPoints);
  const [{ loadPyodide }, wheel] = await Promise.all([import(pyodide), fetch(engine)]);
  if (!wheel.ok) throw new Error(`${engine}: ${wheel.status}`);
  const python = await loadPyodide();
  python.unpackArchive(await wheel.arrayBuffer(), "wheel");
  return python.runPython(`
import pickle
import trimato.bots
from pyodide.ffi import to_js
lambda task: to_js(pickle.dumps(pickle.loads(task.to_bytes())()))
`);
}

self.onmessage = async ({ data }) => {
  try {
    running ??= start(data);
    const run = await running;
    if (data.task) postMessage({ ticket: data.ticket, answer: run(data.task) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};

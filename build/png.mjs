// Draws each SVG of the current folder as a PNG of the same name. Usage: node png.mjs NODE_MODULES
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(join(process.argv[2], "/"));
/** @type {typeof import("@resvg/resvg-wasm")} */
const { Resvg, initWasm } = require("@resvg/resvg-wasm");
/** @param {string} name */
const packaged = (name) => readFileSync(require.resolve(name));

await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
// resvg cannot choose a weight from the variable font that the pages use.
const font = { fontBuffers: [packaged("@fontsource/nunito/files/nunito-latin-800-normal.woff2")] };
for (const name of readdirSync(".").filter((each) => each.endsWith(".svg"))) {
  const picture = new Resvg(readFileSync(name, "utf8"), { font });
  writeFileSync(name.replace(/svg$/, "png"), picture.render().asPng());
}

// Draws an SVG as icon-<size>.png in the current folder. Usage: node icons.mjs NODE_MODULES SVG SIZE...
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [packages, svg, ...sizes] = process.argv.slice(2);
const require = createRequire(join(packages, "/"));
/** @type {typeof import("@resvg/resvg-wasm")} */
const { Resvg, initWasm } = require("@resvg/resvg-wasm");

await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
for (const size of sizes) {
  const picture = new Resvg(readFileSync(svg, "utf8"), { fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(`icon-${size}.png`, picture.render().asPng());
}

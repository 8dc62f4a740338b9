// Bundles the site's scripts and styles. Usage: node bundle.mjs JOB, with JOB as JSON; prints the files as JSON.
import { createRequire } from "node:module";
import { join, relative } from "node:path";

/** @type {{packages: string, browsers: Record<string, string>, bundles: import("esbuild").BuildOptions[]}} */
const { packages, browsers, bundles } = JSON.parse(process.argv[2]);
const require = createRequire(join(packages, "/"));
const oldest = Object.entries(browsers).map(([name, version]) => [name.toLowerCase(), version]);

/**
 * esbuild leaves some newer CSS as it is, such as light-dark() and @custom-media.
 * @param {import("esbuild").OutputFile} file
 */
function lowered({ path, contents }) {
  /** @type {typeof import("lightningcss-wasm")} */
  const { browserslistToTargets, transform } = require("lightningcss-wasm");
  const targets = browserslistToTargets(oldest.map((browser) => browser.join(" ")));
  const drafts = { customMedia: true };
  const { code } = transform({ filename: path, code: contents, minify: true, targets, drafts });
  return new TextDecoder().decode(code);
}

/** @type {typeof import("esbuild")} */
const esbuild = require("esbuild");
/** @type {Record<string, string>} */
const files = {};
for (const options of bundles) {
  const { outputFiles = [] } = await esbuild.build({
    bundle: true,
    minify: true,
    write: false,
    outdir: ".",
    charset: "utf8",
    legalComments: "none",
    logLevel: "silent",
    nodePaths: [packages],
    external: ["*.woff2"],
    target: oldest.map((browser) => browser.join("")),
    ...options,
  });
  for (const file of outputFiles) {
    files[relative(".", file.path)] = file.path.endsWith(".css") ? lowered(file) : file.text;
  }
}
process.stdout.write(JSON.stringify(files));

// Writes the bundle that the integration ships. With --check, fails if the one on disk differs.
import { mkdirSync, readFileSync, writeFileSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const BUNDLE = join(import.meta.dirname, "../custom_components/home_copilot/frontend/home-copilot.js");
const MOST_GZIPPED_BYTES = 100_000;

function fail(message) {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({
  options: { check: { type: "boolean" }, out: { type: "string", default: BUNDLE } },
});
const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.ts"],
  bundle: true,
  format: "esm",
  target: "es2021",
  minify: true,
  charset: "utf8",
  write: false,
}).catch(() => fail("The build failed."));
const bundle = outputFiles[0].contents;

const gzipped = gzipSync(bundle).length;
console.log(`The bundle has ${bundle.length} bytes, and ${gzipped} gzipped.`);
if (gzipped > MOST_GZIPPED_BYTES) fail(`That is over the budget of ${MOST_GZIPPED_BYTES} gzipped.`);

if (!values.check) {
  mkdirSync(dirname(values.out), { recursive: true });
  writeFileSync(values.out, bundle);
} else if (!existsSync(values.out) || !readFileSync(values.out).equals(bundle)) {
  fail("The bundle is stale. Run `npm run build` in frontend/, and commit the result.");
}

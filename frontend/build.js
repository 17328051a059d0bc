// Writes the bundles that the integration ships. With --check, fails if one on disk differs.
import { mkdirSync, readFileSync, writeFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

import { build, transformSync } from "esbuild";

const FOLDER = join(import.meta.dirname, "../custom_components/home_copilot/frontend");
// Every page of Home Assistant loads the cards, so the panel has a file of its own.
const BUNDLES = { "home-copilot.js": "src/main.ts", "home-copilot-panel.js": "src/panel/panel.ts" };
const MOST_GZIPPED_BYTES = 100_000;

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The licences of the packages in the bundle, which ask to travel with their code. */
function licences(inputs) {
  const packages = new Set(
    Object.keys(inputs).flatMap((path) => path.match(/(?<=^node_modules\/)(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const texts = [...packages]
    .sort()
    .map(
      (name) =>
        `${name}\n\n${readFileSync(join(import.meta.dirname, "node_modules", name, "LICENSE"), "utf8")}`,
    );
  return `/*!\n${texts.join("\n").replaceAll("\r", "")}*/\n`;
}

/** To esbuild, the styles in `css` templates are text like any other. Those with a value in them are left. */
const minifiedStyles = {
  name: "minified-styles",
  setup({ onLoad }) {
    const minified = (styles) => transformSync(styles, { loader: "css", minify: true }).code.trim();
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/(?<=\bcss`)[^`$\\]*(?=`)/g, minified),
      loader: "ts",
    }));
  },
};

/** The file's content, with the licences that belong to it. */
async function bundled(entryPoint) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: [entryPoint],
    bundle: true,
    format: "esm",
    target: "es2021",
    minify: true,
    charset: "utf8",
    legalComments: "none",
    plugins: [minifiedStyles],
    metafile: true,
    write: false,
  }).catch(() => fail("The build failed."));
  return Buffer.from(outputFiles[0].text + licences(metafile.inputs));
}

const { values } = parseArgs({
  options: { check: { type: "boolean" }, out: { type: "string", default: FOLDER } },
});
for (const [name, entryPoint] of Object.entries(BUNDLES)) {
  const [bundle, path] = [await bundled(entryPoint), join(values.out, name)];
  const gzipped = gzipSync(bundle).length;
  console.log(`${name} has ${bundle.length} bytes, and ${gzipped} gzipped.`);
  if (gzipped > MOST_GZIPPED_BYTES) fail(`That is over the budget of ${MOST_GZIPPED_BYTES} gzipped.`);

  if (!values.check) {
    mkdirSync(values.out, { recursive: true });
    writeFileSync(path, bundle);
  } else if (!existsSync(path) || !readFileSync(path).equals(bundle)) {
    fail("It is stale. Run `npm run build` in frontend/, and commit the result.");
  }
}

import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { dts } from "rollup-plugin-dts";
import esbuild from "rollup-plugin-esbuild";
import { dropInFiles } from "./scripts/drop-in-files.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const external = (id) => id.startsWith("node:") || Object.keys(dependencies).some((name) => id.startsWith(name));

/** What users import. */
const entries = {
  index: "src/index.ts",
  pure: "src/pure.ts",
  agents: "src/agents/index.ts",
  draw: "src/draw/index.ts",
  graph: "src/graph/index.ts",
  pathfinding: "src/pathfinding/writable.ts",
  roadmap: "src/roadmap/index.ts",
  ros: "src/formats/ros/index.ts",
  tiled: "src/formats/tiled/index.ts",
  "workers/index": "src/workers/index.ts",
};

const entriesBut = (...names) => Object.fromEntries(Object.entries(entries).filter(([name]) => !names.includes(name)));

rmSync("dist", { recursive: true, force: true });

const compile = (options) => [nodeResolve({ extensions: [".ts", ".js"] }), esbuild({ target: "es2022", ...options })];
const output = (format, extension) => ({
  dir: "dist",
  format,
  entryFileNames: `[name].${extension}`,
  chunkFileNames: `chunks/[name]-[hash].${extension}`,
  // The bare imports that hoisting adds make esbuild warn, in a package with no side effects.
  hoistTransitiveImports: false,
});

const executableCommand = { name: "executable-command", writeBundle: () => chmodSync("dist/cli.js", 0o755) };

// The CommonJS build is for tools that cannot require an ES module, such as Jest, so it includes those that it needs.
const ESM_ONLY = ["birpc", "fast-bmp", "fast-png", "quickselect"];

/** A package's license file or, for one that ships none, what its manifest says. */
function licenseOf(folder) {
  if (existsSync(`${folder}/LICENSE`)) return readFileSync(`${folder}/LICENSE`, "utf8");
  const { license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `${license} license, by ${author}\n`;
}

/** The licenses of the packages that a chunk includes. */
function licenses({ moduleIds }) {
  const folders = new Set(moduleIds.flatMap((id) => /.*node_modules[\\/][^\\/]+/.exec(id)?.[0] ?? []));
  return [...folders].map((folder) => `/*! Includes ${basename(folder)}:\n${licenseOf(folder)}*/`).join("\n");
}

const commonJs = {
  external: (id) => external(id) && !ESM_ONLY.includes(id),
  // Only the drop-in has a default export, and its own small file unwraps that.
  output: { ...output("cjs", "cjs"), banner: licenses, esModule: false },
};

/** Each file that reaches WebAssembly, and the one that offers the same without. */
const PURE_TWINS = { "wasm-grid.js": "src/grid/grid.ts", "agents-wasm.js": "src/kernel/agents.ts" };

/** Puts those twins in, and fails the build if the loader is still reached. */
const withoutWasm = {
  name: "without-wasm",
  resolveId: (id) => (Object.hasOwn(PURE_TWINS, basename(id)) ? resolve(PURE_TWINS[basename(id)]) : null),
  moduleParsed({ id, importedIds }) {
    if (importedIds.includes("@assemblyscript/loader")) this.error(`${id} is in the build for React Native.`);
  },
};

export default [
  // One build of all entries, so that they share one copy of the kernel and of the public classes.
  {
    input: { ...entries, cli: "src/cli/main.ts" },
    external,
    plugins: [...compile(), executableCommand, dropInFiles],
    output: output("es", "js"),
  },
  { ...commonJs, input: entries, plugins: compile() },
  // React Native has neither WebAssembly nor workers, and the loader throws there as soon as it is imported.
  {
    ...commonJs,
    input: entriesBut("index", "workers/index"),
    plugins: [withoutWasm, ...compile()],
    output: { ...commonJs.output, dir: "dist/native" },
  },
  {
    input: { ...entriesBut("pathfinding"), "pathfinding/api": "src/pathfinding/api.ts" },
    external,
    plugins: [dts({ compilerOptions: { stripInternal: true } })],
    output: [output("es", "d.ts"), output("es", "d.cts")],
  },
  // Whole in one file, since a page's import map does not reach its workers.
  {
    input: "src/workers/worker.ts",
    plugins: compile({ minify: true, legalComments: "inline" }),
    output: {
      file: "dist/workers/worker.js",
      banner: `/*! Includes @assemblyscript/loader (Apache-2.0) and birpc:\n${readFileSync("node_modules/birpc/LICENSE")}*/`,
    },
  },
  {
    input: entries.index,
    plugins: compile({ minify: true }),
    output: {
      file: "dist/gridleap.min.js",
      format: "iife",
      name: "gridleap",
      banner: "/*! gridleap (MIT). Includes @assemblyscript/loader (Apache-2.0). */",
    },
  },
];

// Compiles assembly/ to build/kernel.wasm, and inlines that as build/kernel.js.
// `node scripts/build-kernel.js checked` builds the bounds-checked kernel that the tests also run.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";

const target = process.argv[2] ?? "release";
const name = target === "release" ? "kernel" : `kernel-${target}`;

/** The sources are plain TypeScript; this is all that adapts them to AssemblyScript. */
function readFile(file, folder) {
  const path = [file.replace(/\.ts$/, ".wasm.ts"), file].map((each) => resolve(folder, each)).find(existsSync);
  return path ? readFileSync(path, "utf8").replaceAll("// @inline", "@inline") : null;
}

/** Left alone, the optimizer copies the collector into every class's visitor, which makes the kernel a fifth larger. */
class CompactRuntime {
  afterCompile(module) {
    // No wider pattern: the runtime's field getters are merged with the kernel's, which must be inlined.
    this.binaryen.setPassArgument("no-inline", "*/__visit");
    module.runPasses(["no-inline"]);
  }
}

const { error } = await asc.main(["--target", target], {
  readFile,
  transforms: [CompactRuntime],
  stderr: process.stderr,
});
if (error) process.exit(1);

// Hex gzips smaller than base64.
writeFileSync(`build/${name}.js`, `export default "${readFileSync(`build/${name}.wasm`, "hex")}";\n`);
writeFileSync(`build/${name}.d.ts`, "declare const hex: string;\nexport default hex;\n");

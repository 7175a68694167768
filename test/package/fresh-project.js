import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** What programs/tour.mjs gives. */
export const TOUR = {
  backends: ["wasm", "ts"],
  costs: [5, 5, 5],
  drawing: "oooo\nSXXG",
  graph: 6,
  dropIn: "0,0 1,0 2,0",
  roadmap: 5,
  ros: [true, false],
  sharesGrid: [true, true],
};

/** Runs a program and gives its output. If it fails, the error holds all that it printed. */
export const run = (...command) => runFor(55_000, ...command);

/** The same, for at most `timeout` milliseconds. */
export async function runFor(timeout, cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, timeout })).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

/** Makes a folder a project that holds the files of programs/. */
export function writePrograms(project) {
  cpSync(join(root, "test/package/programs"), project, { recursive: true });
  cpSync(join(root, "examples/courtyard.tmx"), join(project, "public/courtyard.tmx"));
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true }));
}

/**
 * Packs the package as it is built now, and installs it in a new project that holds the files of programs/. Its
 * dependencies are linked from this repository, so no network is needed. The caller removes `folder`.
 */
export async function makeFreshProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gridleap-package-")));

  // Packing runs `prepare`, in some versions of npm even with --ignore-scripts, and that would rebuild dist/ under
  // the other tests. So a copy with no scripts is packed.
  const source = join(folder, "source");
  const topFiles = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const name of [...topFiles.map(({ name }) => name), ...manifest.files]) {
    cpSync(join(root, name), join(source, name), { recursive: true });
  }
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const [packed] = JSON.parse(await run(source, "npm", "pack", "--json", "--offline", "--no-update-notifier"));
  const tarball = join(source, packed.filename);

  const project = join(folder, "project");
  const installed = join(project, "node_modules/gridleap");
  writePrograms(project);
  mkdirSync(installed, { recursive: true });
  await run(installed, "tar", "-xzf", tarball, "--strip-components=1");
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, "node_modules", name), link, "junction");
  }
  return { folder, project, installed, tarball, files: packed.files.map(({ path }) => path) };
}

// The last whole run of each subject, which scripts/record-benchmarks.ts publishes.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { hashOf, ROOT } from "./builds.js";
import type { Results } from "./subject.js";

export interface SavedRun {
  commit: string;
  machine: string;
  results: Results;
}

const FOLDER = join(ROOT, "build/benchmarks");

export function saveRun(subject: string, results: Results): void {
  const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, with Node ${process.versions.node}`;
  const run: SavedRun = { commit: hashOf("HEAD"), machine, results };
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${subject}.json`), JSON.stringify(run, undefined, 2));
}

export function loadRun(subject: string): SavedRun | undefined {
  const file = join(FOLDER, `${subject}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

// `npm run bench`: runs each subject in a process of its own, so that none inherits another's heap or compiled code.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { readOptions } from "./options.js";

const options = readOptions();
const script = fileURLToPath(new URL("run.ts", import.meta.url));

for (const subject of options.subjects) {
  const args = [...process.execArgv, script, subject, JSON.stringify(options)];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

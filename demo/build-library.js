// Builds the library, unless dist/ is newer than all of its source.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = ["src", "assembly"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);

if (sources.some((path) => changedAt(path) > changedAt("dist/index.js")))
  execSync("npm run build", { stdio: "inherit" });

// @ts-check
// Lets any npm script that builds be the first command in a fresh clone. It is JavaScript because nothing that runs
// TypeScript is installed yet.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/tsx")) execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });

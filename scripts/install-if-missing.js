// Lets any npm script that builds be the first command in a fresh clone.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/assemblyscript")) execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });

import { readFileSync } from "node:fs";

// Files that users have saved must go on loading, so these are never made again.
export const fixture = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url));

export const fixtureRows = (name) => fixture(name).toString().trim().split(/\s+/);

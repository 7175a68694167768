// How a map differs from its recipe, as text for a link: runs of [gap, length, cost], deflated, in base64url.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { generate } from "../maps/generate.js";
import type { Level, Recipe } from "../maps/level.js";

/** More runs than this make a link that browsers and chat programs cut short. */
const MOST_RUNS = 60_000;
const MOST_BYTES = 40 * MOST_RUNS;

const originals = new WeakMap<Recipe, Float32Array>();

/** Empty for a map with no edits, and undefined for one with too many. */
export function encodeEdits(level: Level): string | undefined {
  if (!originals.has(level.recipe)) originals.set(level.recipe, generate(level.recipe).costs);
  const original = originals.get(level.recipe)!;
  const { costs } = level;
  const runs: string[] = [];
  for (let index = 0, end = 0; index < costs.length; index++) {
    if (costs[index] === original[index]) continue;
    if (runs.length === MOST_RUNS) return undefined;
    const first = index;
    while (costs[index + 1] === costs[first]) index++;
    runs.push(`${first - end} ${index + 1 - first} ${costs[first]}`);
    end = index + 1;
  }
  if (runs.length === 0) return "";
  const packed = strFromU8(deflateSync(strToU8(runs.join())), true);
  return btoa(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Whether a map is a file's, or has been drawn on. */
export function hasOwnWork(level: Level): boolean {
  return level.name !== undefined || encodeEdits(level) !== "";
}

export function applyEdits({ costs }: Level, code: string): void {
  let end = 0;
  for (const run of unpack(code).split(",")) {
    const [gap, length, cost] = run.split(" ").map(Number);
    if (!(gap >= 0 && length > 0 && cost >= 0 && end + gap + length <= costs.length)) {
      throw new RangeError("its cells do not fit its map.");
    }
    costs.fill(cost, end + gap, (end += gap + length));
  }
}

function unpack(code: string): string {
  try {
    const packed = strToU8(atob(code.replaceAll("-", "+").replaceAll("_", "/")), true);
    return strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }));
  } catch (cause) {
    throw new SyntaxError("its cells are cut short or damaged.", { cause });
  }
}

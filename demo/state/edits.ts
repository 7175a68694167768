// How a map differs from its recipe, as text for a link: runs of [gap, length, value], deflated, in base64url.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { generate } from "../maps/generate.js";
import { KINDS } from "../maps/kinds.js";
import type { Level, Recipe } from "../maps/level.js";

/** More runs than this make a link that browsers and chat programs cut short. */
const MOST_RUNS = 60_000;
const MOST_BYTES = 40 * MOST_RUNS;

/** What a map holds for each cell, and the highest value that it may have. */
const HIGHEST = { costs: Infinity, kinds: KINDS.length - 1 };
type Plane = keyof typeof HIGHEST;

const originals = new WeakMap<Recipe, Level>();

/** Empty for a map with no edits, and undefined for one with too many. */
export function encodeEdits(level: Level, plane: Plane): string | undefined {
  if (!originals.has(level.recipe)) originals.set(level.recipe, generate(level.recipe));
  const [original, values] = [originals.get(level.recipe)![plane], level[plane]];
  const runs: string[] = [];
  for (let index = 0, end = 0; index < values.length; index++) {
    if (values[index] === original[index]) continue;
    if (runs.length === MOST_RUNS) return undefined;
    const first = index;
    while (values[index + 1] === values[first]) index++;
    runs.push(`${first - end} ${index + 1 - first} ${values[first]}`);
    end = index + 1;
  }
  if (runs.length === 0) return "";
  const packed = strFromU8(deflateSync(strToU8(runs.join())), true);
  return btoa(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Whether a map is a file's, or has been drawn on. */
export function hasOwnWork(level: Level): boolean {
  return level.name !== undefined || encodeEdits(level, "costs") !== "" || encodeEdits(level, "kinds") !== "";
}

export function applyEdits(level: Level, plane: Plane, code: string): void {
  const values = level[plane];
  let end = 0;
  for (const run of unpack(code).split(",")) {
    const [gap, length, value] = run.split(" ").map(Number);
    if (!(gap >= 0 && length > 0 && value >= 0 && value <= HIGHEST[plane] && end + gap + length <= values.length)) {
      throw new RangeError("its cells do not fit its map.");
    }
    values.fill(value, end + gap, (end += gap + length));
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

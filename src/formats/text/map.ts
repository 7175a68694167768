import { MAX_SIDE } from "../../base/limits.js";
import { show } from "../../base/show.js";
import { type Line, numberedLines, words } from "./lines.js";
import type { Legend, MapData } from "./map-data.js";
import { readMovingAiMap, startsHeader } from "./moving-ai-map.js";
import { readPlainMap } from "./plain-map.js";

/** The rows of the tallest map, with room for a title and a header. */
const MOST_LINES = MAX_SIDE + 1000;

/** Reads a Moving AI map, which is known by its header, or else a plain text map. */
export function readMap(text: string, legend: Legend = {}): MapData {
  checkLetters(legend);
  const lines: Line[] = [];
  for (const line of numberedLines(text)) {
    if (lines.push(line) > MOST_LINES) {
      throw new RangeError(`the map is too large: it has over ${MOST_LINES} lines, and the limit is ${MAX_SIDE} rows.`);
    }
  }
  if (lines.length === 0) throw new SyntaxError("the map is empty.");
  const header = lines.findIndex((line, i) => startsHeader(line, lines[i + 1]));
  return header < 0 ? readPlainMap(lines, legend) : readMovingAiMap(lines.slice(header), legend);
}

function checkLetters(legend: Legend): void {
  if (typeof legend !== "object" || legend === null || Array.isArray(legend)) {
    throw new TypeError(`legend is ${show(legend)}. Give an object such as { "~": 3 }.`);
  }
  for (const letter of Object.keys(legend)) {
    if ([...letter].length !== 1) throw new RangeError(`the legend's key ${show(letter)} is not one character.`);
    if (words({ number: 0, text: letter }).length === 0) {
      throw new RangeError(`the legend's key ${show(letter)} separates cells in a text map. Use another letter.`);
    }
  }
}

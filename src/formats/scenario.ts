import type { Point } from "../grid/point.js";
import { excerpt, type Line, lineError, numberedLines, wholeNumber, words } from "./lines.js";

/** One query of a Moving AI scenario file. */
export interface Scenario {
  /** The map's path as the file gives it. Its folders rarely match the disk. */
  map: string;
  start: Point;
  goal: Point;
  /** The published optimal length, 8-way with no corner cutting; `Infinity` if the goal is unreachable. */
  length: number;
}

const NUMBER_COLUMNS = ["width", "height", "start x", "start y", "goal x", "goal y"];

/** Reads a Moving AI `.scen` file. */
export function parseScenario(text: string): Scenario[] {
  const lines = numberedLines(text);
  const header = lines.findIndex((line) => /^"?version\b/i.test(line.text));
  if (header < 0) throw new SyntaxError('the scenario has no line "version 1". Is it a .scen file?');
  const version = words(lines[header]).slice(1).join(".");
  if (Number(version) !== 1) throw lineError(lines[header], `the version is ${excerpt(version)}. Only 1 is read.`);
  return lines.slice(header + 1).map(readRow);
}

function readRow(line: Line): Scenario {
  // Unless a comma follows the bucket, a comma is a decimal mark.
  const fields = /^[\d" ]*,/.test(line.text) ? words(line) : (line.text.match(/[^\s;"]+/g) ?? []);
  // The map's name may hold spaces, so the numbers are counted from the right.
  const name = fields.slice(1, -7);
  if (name.length === 0 || (name.length > 1 && /^\d+$/.test(name[name.length - 1]))) {
    const columns = `bucket, map, ${NUMBER_COLUMNS.join(", ")}, length`;
    throw lineError(line, `the row has ${fields.length} fields, not the 9 of ${columns}.`);
  }
  const numbers = fields.slice(-7);
  const [width, height, ...ends] = NUMBER_COLUMNS.map((column, i) => wholeNumber(line, numbers[i], column));
  const point = (role: string, x: number, y: number): Point => {
    if (x >= width || y >= height)
      throw lineError(line, `${role} (${x}, ${y}) is outside the ${width} × ${height} map.`);
    return { x, y };
  };
  const start = point("start", ends[0], ends[1]);
  const goal = point("goal", ends[2], ends[3]);
  const length = Number(numbers[6].replace(",", "."));
  if (!(length >= 0)) throw lineError(line, `the length is ${excerpt(numbers[6])}, not a number from 0.`);
  const unreachable = length === 0 && (start.x !== goal.x || start.y !== goal.y);
  return { map: name.join(" "), start, goal, length: unreachable ? Infinity : length };
}

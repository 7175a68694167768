import type { Point } from "../../base/point.js";
import { type Line, lineError, wholeNumber } from "./lines.js";
import { fieldsOf, linesFromVersion, readLength, withoutHeadings } from "./scenario-lines.js";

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
  return withoutHeadings(linesFromVersion(text, ".scen").slice(1)).map(readRow);
}

function readRow(line: Line): Scenario {
  const fields = fieldsOf(line);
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
  const length = readLength(line, numbers[6]);
  const unreachable = length === 0 && (start.x !== goal.x || start.y !== goal.y);
  return { map: name.join(" "), start, goal, length: unreachable ? Infinity : length };
}

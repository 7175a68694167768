import type { Point, Size } from "../../base/point.js";
import { type Line, lineError, wholeNumber } from "./lines.js";
import { fieldsOf, linesFromVersion, readLength, withoutHeadings } from "./scenario-lines.js";

/** A query with a published answer. */
export interface Query {
  start: Point;
  goal: Point;
  /** The published optimal length, 8-way with no corner cutting; `Infinity` if the goal is unreachable. */
  length: number;
}

/** One query of a Moving AI scenario file. */
export interface Scenario extends Query {
  /** The map's path as the file gives it. Its folders rarely match the disk. */
  map: string;
}

/** A query with the size that its row states for the map. */
export interface SizedScenario extends Scenario, Size {}

const END_COLUMNS = ["start x", "start y", "goal x", "goal y"];

/** Reads a Moving AI `.scen` file. */
export function parseScenario(text: string): Scenario[] {
  return parseSizedScenario(text).map(({ map, start, goal, length }) => ({ map, start, goal, length }));
}

/** Reads a Moving AI `.scen` file, for a caller that holds it against its maps. */
export function parseSizedScenario(text: string): SizedScenario[] {
  return withoutHeadings(linesFromVersion(text, ".scen").slice(1)).map(readRow);
}

function readRow(line: Line): SizedScenario {
  const fields = fieldsOf(line);
  // The map's name may hold spaces, so the numbers are counted from the right.
  const name = fields.slice(1, -7);
  if (name.length === 0 || (name.length > 1 && /^\d+$/.test(name[name.length - 1]))) {
    const columns = `bucket, map, width, height, ${END_COLUMNS.join(", ")}, length`;
    throw lineError(line, `the row has ${fields.length} fields, not the 9 of ${columns}.`);
  }
  const [width, height, ...rest] = fields.slice(-7);
  const size = { width: wholeNumber(line, width, "width"), height: wholeNumber(line, height, "height") };
  return { map: name.join(" "), ...size, ...readQuery(line, rest, rest[4], size) };
}

/** Reads a query from the four fields of its ends and the one of its length. */
export function readQuery(line: Line, endFields: string[], lengthField: string, { width, height }: Size): Query {
  const ends = END_COLUMNS.map((column, i) => wholeNumber(line, endFields[i], column));
  const point = (role: string, x: number, y: number): Point => {
    if (x >= width || y >= height)
      throw lineError(line, `${role} (${x}, ${y}) is outside the ${width} × ${height} map.`);
    return { x, y };
  };
  const start = point("start", ends[0], ends[1]);
  const goal = point("goal", ends[2], ends[3]);
  const length = readLength(line, lengthField);
  const unreachable = length === 0 && (start.x !== goal.x || start.y !== goal.y);
  return { start, goal, length: unreachable ? Infinity : length };
}

import { lineError, wholeNumber, type Line } from "../formats/text/lines.js";
import { fieldsOf, linesFromVersion, readLength, withoutHeadings } from "../formats/text/scenario-lines.js";

/** One query of a `.3dscen` file. */
export interface VoxelScenario {
  /** The map's name as the file gives it. */
  map: string;
  /** The center of the start voxel, ready for `findPath`. */
  start: number[];
  /** The center of the goal voxel. */
  goal: number[];
  /** The published length, for 26-way moves between voxel centers. A path of straight lines can be shorter. */
  length: number;
}

const END_COLUMNS = ["start x", "start y", "start z", "goal x", "goal y", "goal z"];

/** Reads a `.3dscen` file: a version line, the map's name, then a start, goal, length and ratio on each line. */
export function parseVoxelScenario(text: string): VoxelScenario[] {
  const [version, name, ...rows] = linesFromVersion(text, ".3dscen");
  if (!name || /^"?\d+[\s,;"].*\d"?$/.test(name.text)) {
    throw lineError(name ?? version, "the map's name must follow the version, on a line of its own.");
  }
  // A spreadsheet pads the line with separators, but the name itself may hold spaces.
  const map = /[^\s,;"](.*[^\s,;"])?/.exec(name.text)![0];
  return withoutHeadings(rows).map((line) => readRow(line, map));
}

function readRow(line: Line, map: string): VoxelScenario {
  const fields = fieldsOf(line);
  if (fields.length !== 8) {
    throw lineError(
      line,
      `the row has ${fields.length} fields, not the 8 of ${END_COLUMNS.join(", ")}, length, ratio.`,
    );
  }
  const centers = END_COLUMNS.map((column, i) => wholeNumber(line, fields[i], column) + 0.5);
  const length = readLength(line, fields[6]);
  return { map, start: centers.slice(0, 3), goal: centers.slice(3), length };
}

import { excerpt, lineError, numberedLines, wholeNumber, words, type Line } from "../formats/lines.js";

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
  const lines = numberedLines(text);
  const header = lines.findIndex((line) => /^"?version\b/i.test(line.text));
  if (header < 0) throw new SyntaxError('the scenario has no line "version 1". Is it a .3dscen file?');
  const version = words(lines[header]).slice(1).join(".");
  if (Number(version) !== 1) throw lineError(lines[header], `the version is ${excerpt(version)}. Only 1 is read.`);

  const name = lines.at(header + 1);
  if (!name || /^"?\d+[\s,;"].*\d"?$/.test(name.text)) {
    throw lineError(name ?? lines[header], "the map's name must follow the version, on a line of its own.");
  }
  // A spreadsheet pads the line with separators, but the name itself may hold spaces.
  const map = /[^\s,;"](.*[^\s,;"])?/.exec(name.text)![0];
  return lines.slice(header + 2).map((line) => readRow(line, map));
}

function readRow(line: Line, map: string): VoxelScenario {
  // Unless a comma follows the first number, a comma is a decimal mark.
  const fields = /^"?\d+[" ]*,/.test(line.text) ? words(line) : (line.text.match(/[^\s;"]+/g) ?? []);
  if (fields.length !== 8) {
    throw lineError(
      line,
      `the row has ${fields.length} fields, not the 8 of ${END_COLUMNS.join(", ")}, length, ratio.`,
    );
  }
  const centers = END_COLUMNS.map((column, i) => wholeNumber(line, fields[i], column) + 0.5);
  const length = Number(fields[6].replace(",", "."));
  if (!(length >= 0)) throw lineError(line, `the length is ${excerpt(fields[6])}, not a number from 0.`);
  return { map, start: centers.slice(0, 3), goal: centers.slice(3), length };
}

import { LETTER_COSTS } from "../../grid/letters.js";
import { checkSize } from "../../base/limits.js";
import { excerpt, type Line, lineError, words } from "./lines.js";
import type { MapData } from "./map-data.js";

const ENDS: Record<string, "start" | "goal" | undefined> = { S: "start", s: "start", G: "goal", g: "goal" };

// NumPy and spreadsheets write 1 as 1.0 or 1.000e+00.
const DECIMAL_CELL = /^[01](\.0+)?(e\+0+)?$/i;

const EMPTY_CELL = "a cell is empty. A free cell is -.";

/** Reads a plain text map from its lines, of which there is at least one. */
export function readPlainMap(saved: Line[]): MapData {
  const lines = saved.map(withDecimalPoints);
  const last = words(lines[lines.length - 1]);
  const lastWidth = last.length > 1 ? last.length : last[0].length;
  const rows = lines.slice(lines.findIndex((line) => !isTitle(line, lastWidth)));
  const width = cellsOf(rows[0]).length;
  const height = rows.length;
  checkSize(width, height);
  const margins = rows.map(emptyCellsBefore);
  const margin = margins.reduce((least, each) => Math.min(least, each));
  const shifted = margins.findIndex((each) => each > margin);
  if (shifted >= 0) throw lineError(rows[shifted], EMPTY_CELL);

  const map: MapData = { width, height, blocked: new Uint8Array(width * height) };
  rows.forEach((line, y) => {
    const cells = cellsOf(line);
    for (let x = 0; x < cells.length; x++) {
      const cost = LETTER_COSTS[cells[x]];
      if (cost === undefined) {
        const advice = `Use - . 0 for free, X # 1 for blocked, S and G${y === 0 ? ", or remove the line if it is a title" : ""}.`;
        throw lineError(line, `cell ${x + 1} is ${excerpt(cells[x])}. ${advice}`);
      }
      if (cost === Infinity) map.blocked[y * width + x] = 1;
      const end = ENDS[cells[x]];
      if (!end) continue;
      if (map[end]) throw lineError(line, `a second ${end}; the first is on line ${rows[map[end].y].number}.`);
      map[end] = { x, y };
    }
    if (cells.length !== width) {
      throw lineError(line, `the row has ${cells.length} cells, but line ${rows[0].number} has ${width}.`);
    }
  });
  return map;
}

/** In `0,0;1,0` the commas are decimal marks, since something else separates the cells. */
function withDecimalPoints(line: Line): Line {
  const text = line.text.replace(/(?<![^\s;"])(\d+),(?=[\de+]+(?![^\s;"]))/gi, "$1.");
  return text !== line.text && !/\d,/.test(text) && words({ text }).length > 1 ? { ...line, text } : line;
}

/** Columns that are empty in every row are a margin. In some rows only, they would shift the rest. */
function emptyCellsBefore({ indent, text }: Line): number {
  const separators = text.includes("\t") ? /[,;\t]/ : /[,;]/;
  return (indent + text.slice(0, text.search(/[^\s,;"]/))).split(separators).length - 1;
}

// A line as wide as the map, or mostly in its letters, may be a mistyped row. Skipping it would shift every point.
function isTitle(line: Line, width: number): boolean {
  const parts = words(line);
  const letters = parts.join("");
  if (letters.length === width || parts.length === width) return false;
  return Array.from(letters).filter((letter) => !(letter in LETTER_COSTS)).length * 2 > letters.length;
}

/** A row's cells, one letter each. */
function cellsOf(line: Line): string {
  const parts = words(line);
  if (parts.length === 1) return parts[0];
  // "0,10,0" is not four cells, and in "##  ##" or "X,,X" the gap may well be meant as floor.
  const long = parts.find((part) => part.length > 1 && !DECIMAL_CELL.test(part));
  if (long)
    throw lineError(
      line,
      `${excerpt(long)} is not one cell. Separate all cells or none; a free cell is -, not a space.`,
    );
  const gaps = line.text.split(/[^\s,;"]/).slice(1, -1);
  if (gaps.some((gap) => /[,;][\s"]*[,;]|\t[ "]*\t/.test(gap))) throw lineError(line, EMPTY_CELL);
  return parts.map((part) => part[0]).join("");
}

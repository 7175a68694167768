import { checkOptionNames } from "../base/options.js";
import type { Point } from "../base/point.js";
import { show } from "../base/show.js";
import { isShifted } from "./hexagons.js";
import { checkEnds, checkGrid, checkPath, type DrawnGrid, type DrawnPath, type Ends, goalMask } from "./subjects.js";

/** What `toText` shows besides walls and a path. */
export interface TextOptions extends Ends {
  /** Letters for kinds and for costs, as `parseMap` takes them. A cell's kind goes before its cost. */
  legend?: Readonly<Record<string, number | string>>;
}

/** The grid as a plain text map: `-` free, `X` blocked, and a path as `o` from `S` to `G`, with `O` at its links. */
export function toText(grid: DrawnGrid, path?: DrawnPath, options: TextOptions = {}): string {
  checkGrid(grid);
  if (path !== undefined) checkPath(path, grid);
  checkOptionNames(options, ["legend", "start", "goals"], "toText");
  checkEnds(options, grid);
  const { width, height, layout } = grid;
  const groundAt = groundLetters(grid, options.legend ?? {});
  const marks = marksOf(grid, path, options);
  const goals = path?.status === "found" || !options.goals ? undefined : goalMask(options.goals, grid);
  const rows = Array.from({ length: height }, (_, y) => {
    const letters: string[] = [];
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      const mark = marks.get(cell);
      letters.push(mark !== "S" && goals?.[cell] ? "G" : (mark ?? groundAt(x, y)));
    }
    // With a space between letters, a row can be shifted by half a cell.
    return layout?.endsWith("-r") ? (isShifted(layout, y) ? " " : "") + letters.join(" ") : letters.join("");
  });
  return rows.join("\n");
}

function groundLetters(grid: DrawnGrid, legend: NonNullable<TextOptions["legend"]>): (x: number, y: number) => string {
  if (typeof legend !== "object" || Object.keys(legend).some((letter) => [...letter].length !== 1)) {
    throw new TypeError(`legend is ${show(legend)}. Give single letters, as in { "~": "water" }.`);
  }
  const letters = new Map(Object.entries(legend).map(([letter, meaning]) => [meaning, letter]));
  if (letters.size === 0) return (x, y) => (grid.isBlocked(x, y) ? "X" : "-");
  const hasKinds = Object.values(legend).some((meaning) => typeof meaning === "string");
  return (x, y) => {
    const cost = grid.getCost(x, y);
    if (cost === Infinity) return "X";
    const ofKind = hasKinds ? letters.get(grid.getKind?.(x, y) ?? "ground") : undefined;
    return ofKind ?? (cost === 1 ? undefined : letters.get(cost)) ?? "-";
  };
}

/** The letters of the path and its ends, by the cell's number. */
function marksOf({ width }: DrawnGrid, path: DrawnPath | undefined, ends: Ends): Map<number, string> {
  const marks = new Map<number, string>();
  const mark = ({ x, y }: Point, letter: string): unknown => marks.set(y * width + x, letter);
  const cells = path?.cells() ?? [];
  for (const cell of cells) mark(cell, "o");
  for (const { from, to } of path?.links ?? []) for (const end of [from, to]) mark(end, "O");
  if (path?.status === "found") mark(cells[cells.length - 1], "G");
  const start = cells.at(0) ?? ends.start;
  if (start !== undefined) mark(start, "S");
  return marks;
}

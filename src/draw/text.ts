import type { Point } from "../base/point.js";
import { checkGrid, checkPath, type DrawnGrid, type DrawnPath } from "./subjects.js";

const [FREE, BLOCKED, STEP, START, GOAL, NEWLINE] = Array.from("-XoSG\n", (letter) => letter.charCodeAt(0));

/** The grid as a plain text map: `-` free, `X` blocked, and a path as `o` from `S` to `G`. */
export function toText(grid: DrawnGrid, path?: DrawnPath): string {
  checkGrid(grid);
  if (path !== undefined) checkPath(path, grid);
  const { width, height } = grid;
  const letters = new Uint8Array((width + 1) * height - 1).fill(NEWLINE);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) letters[y * (width + 1) + x] = grid.isBlocked(x, y) ? BLOCKED : FREE;
  }

  const mark = ({ x, y }: Point, letter: number): void => {
    letters[y * (width + 1) + x] = letter;
  };
  const cells = path?.cells() ?? [];
  for (const cell of cells) mark(cell, STEP);
  if (path?.status === "found") mark(cells[cells.length - 1], GOAL);
  if (cells.length > 0) mark(cells[0], START);
  return new TextDecoder().decode(letters);
}

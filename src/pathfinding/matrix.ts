// Reads the arguments of `new Grid`.
import { checkSize } from "../base/limits.js";
import type { Size } from "../base/point.js";
import { show } from "../base/show.js";
import { Walls } from "./walls.js";

/** `matrix[y][x]`: a truthy value is blocked, and a falsy one walkable. */
export type Matrix = ArrayLike<ArrayLike<unknown>>;

/** The walls of a grid of this size: those of the matrix, or none. */
export function readWalls(width: number, height: number, matrix: Matrix | undefined): Walls {
  // A side of 0 is allowed: programs hold an empty grid until their map has loaded.
  checkSize(width === 0 ? 1 : width, height === 0 ? 1 : height);
  const walls = new Walls(width, height);
  if (matrix === undefined) return walls;
  const given = sizeOfMatrix(matrix);
  if (given.width !== width || given.height !== height) {
    throw new RangeError(`Matrix size does not fit: it is ${given.width} × ${given.height}, not ${width} × ${height}.`);
  }
  const { blocked } = walls;
  for (let y = 0; y < height; y++) {
    const row = checkRow(matrix, y);
    for (let x = 0; x < width; x++) if (row[x]) blocked[y * width + x] = 1;
  }
  return walls;
}

/** The first row gives the width. */
export function sizeOfMatrix(matrix: Matrix): Size {
  if (typeof matrix?.length !== "number") throw new TypeError(`the matrix is ${show(matrix)}. Give an array of rows.`);
  return { width: matrix.length === 0 ? 0 : checkRow(matrix, 0).length, height: matrix.length };
}

function checkRow(matrix: Matrix, y: number): ArrayLike<unknown> {
  const row = matrix[y];
  // Every character is truthy, "0" too, so a row of text would be all wall.
  if (typeof row === "object" && typeof row?.length === "number") return row;
  throw new TypeError(`row ${y} of the matrix is ${show(row)}. Give an array such as [0, 1, 0].`);
}

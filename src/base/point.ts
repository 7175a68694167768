import { show } from "./show.js";

/** A cell: `x` is the column and `y` the row, from the top left. */
export interface Point {
  x: number;
  y: number;
}

/** The extent of a grid, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells, placed by its top-left one. */
export interface Rectangle extends Point, Size {}

/** Whether (x, y) is a cell of the grid. */
export function isCell(x: number, y: number, size: Size): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** Throws unless (x, y) is a cell of the grid; `role` names it in the message. */
export function checkCell(x: number, y: number, size: Size, role: string): void {
  if (!isCell(x, y, size)) throw badCell(x, y, size, role);
}

/** Throws unless `point` is a cell of the grid; `role` names it in the message. */
export function checkPoint(point: Point, size: Size, role: string): void {
  if (!isCell(point?.x, point?.y, size)) throw notAPoint(point, role) ?? badCell(point.x, point.y, size, role);
}

/** The error for an (x, y) that is no cell of the grid. */
export function badCell(x: number, y: number, { width, height }: Size, role: string): Error {
  if (typeof x === "object" && y === undefined)
    return new TypeError(`${role} is ${show(x)}. Give x and y as two numbers.`);
  const fault = Number.isInteger(x) && Number.isInteger(y) ? "is outside" : "is not a pair of whole numbers in";
  return new RangeError(
    `${role} (${show(x)}, ${show(y)}) ${fault} the ${width} × ${height} grid. Points are cells, not pixels.`,
  );
}

/** The error for a value that has not the form of a point, if it has not. */
export function notAPoint(point: unknown, role: string): Error | undefined {
  if (typeof point === "object" && point !== null && !Array.isArray(point)) return undefined;
  return new TypeError(`${role} is ${show(point)}. Give a point such as { x: 0, y: 0 }.`);
}

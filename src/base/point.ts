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

/** Throws unless (x, y) is a cell of the grid; `role` names it in the message. */
export function checkCell(x: number, y: number, { width, height }: Size, role: string): void {
  const whole = Number.isInteger(x) && Number.isInteger(y);
  if (whole && x >= 0 && y >= 0 && x < width && y < height) return;
  if (typeof x === "object" && y === undefined)
    throw new TypeError(`${role} is ${show(x)}. Give x and y as two numbers.`);
  const fault = whole ? "is outside" : "is not a pair of whole numbers in";
  throw new RangeError(
    `${role} (${show(x)}, ${show(y)}) ${fault} the ${width} × ${height} grid. Points are cells, not pixels.`,
  );
}

/** Throws unless `point` is a cell of the grid; `role` names it in the message. */
export function checkPoint(point: Point, size: Size, role: string): void {
  if (typeof point !== "object" || point === null || Array.isArray(point)) {
    throw new TypeError(`${role} is ${show(point)}. Give a point such as { x: 0, y: 0 }.`);
  }
  checkCell(point.x, point.y, size, role);
}

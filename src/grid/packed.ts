import { checkPoint, isCell, type Point, type Rectangle, type Size } from "../base/point.js";
import { show } from "../base/show.js";
import { pack, xOf, yOf } from "../kernel/geometry.js";

/** Checks a point and puts it in the kernel's form. */
export function packPoint(point: Point, size: Size, role: string): number {
  checkPoint(point, size, role);
  return pack(point.x, point.y);
}

/** The same for a point of a list. Its name is put together only if it is at fault. */
export function packListed(point: Point, size: Size, role: string, position: number): number {
  const { x, y } = point ?? {};
  return isCell(x, y, size) ? pack(x, y) : packPoint(point, size, `${role}[${position}]`);
}

/** The same for a whole list. */
export function packPoints(points: readonly Point[], size: Size, role: string): number[] {
  checkArray(points, role, "points");
  const packed: number[] = [];
  for (let i = 0; i < points.length; i++) packed.push(packListed(points[i], size, role, i));
  return packed;
}

export function checkArray(list: unknown, role: string, items: string): void {
  if (!Array.isArray(list)) throw new TypeError(`${role} is ${show(list)}. Give an array of ${items}.`);
}

/** Checks a rectangle whose sides are `least` or more, and gives its last corner. */
export function packLastCorner({ x, y, width, height }: Rectangle, size: Size, role: string, least: number): number {
  const isWhole = Number.isInteger(width) && Number.isInteger(height) && width >= least && height >= least;
  if (!isWhole || x + width > size.width || y + height > size.height) {
    const rule = isWhole ? "" : ` Its sides are whole numbers from ${least}.`;
    throw new RangeError(
      `${role} of ${show(width)} × ${show(height)} at (${x}, ${y}) does not fit the ${size.width} × ${size.height} grid.${rule}`,
    );
  }
  return pack(x + width - 1, y + height - 1);
}

export function unpackPoint(point: number): Point {
  return { x: xOf(point), y: yOf(point) };
}

import type { Point, Size } from "../base/point.js";
import type { Attributes } from "./markup.js";

/** Some cells, to be painted in one color. */
export interface Area {
  /** Adds `length` cells of one line, from its cell `first`. */
  addRun(line: number, first: number, length: number): void;
  /** The `<path>` of class `name`, or "" if there are no cells. */
  paint(name: string, color: string, attributes?: Attributes, children?: string[]): string;
}

/** Where a layout puts its cells in a picture, whose size this is. Cells that share a side are one unit apart. */
export interface Sheet extends Size {
  /** Whether cells touch in straight lines along columns, and not along rows. */
  readonly isByColumns: boolean;
  /** The length of a cell's side. */
  readonly side: number;
  /** The center of a cell, which may lie outside the grid. */
  center(cell: Point): Point;
  /** The cells one step from a cell, inside the grid or not. */
  around(cell: Point): Point[];
  newArea(): Area;
  /** The lines between cells, one pixel wide. */
  outlines(color: string, pixels: number, attributes: Attributes): string;
}

/** Sorts cells into areas, run by run. `groupAt` gives a number below `groups`; cells of group 0 are left bare. */
export function areasByGroup(
  sheet: Sheet,
  { width, height }: Size,
  groups: number,
  groupAt: (x: number, y: number) => number,
): Area[] {
  const areas = Array.from({ length: groups }, () => sheet.newArea());
  const [lines, length] = sheet.isByColumns ? [width, height] : [height, width];
  for (let line = 0; line < lines; line++) {
    for (let at = 0, first = 0, group = 0; at <= length; at++) {
      const next = at === length ? 0 : sheet.isByColumns ? groupAt(line, at) : groupAt(at, line);
      if (next === group) continue;
      if (group !== 0) areas[group].addRun(line, first, at - first);
      first = at;
      group = next;
    }
  }
  return areas;
}

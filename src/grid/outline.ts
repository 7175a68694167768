import { checkChoice } from "../base/options.js";
import { notAPoint, type Point, type Size } from "../base/point.js";
import { show } from "../base/show.js";
import { Shape, Wrap } from "../kernel/geometry.js";
import type { MapOutline } from "../kernel/kernel-map.js";

/**
 * Squares, or hexagons in offset coordinates: `-r` shifts the odd or even rows half a cell right, and `-q` the odd or
 * even columns half a cell down.
 */
export type GridLayout = "square" | "odd-r" | "even-r" | "odd-q" | "even-q";

/** Which edges of a grid join: left and right, top and bottom, or both pairs. */
export type GridWrap = "x" | "y" | "both";

export const SHAPES: Readonly<Record<GridLayout, Shape>> = {
  square: Shape.Square,
  "odd-r": Shape.OddRows,
  "even-r": Shape.EvenRows,
  "odd-q": Shape.OddColumns,
  "even-q": Shape.EvenColumns,
};
export const WRAPS: Readonly<Record<GridWrap, Wrap>> = { x: Wrap.X, y: Wrap.Y, both: Wrap.Both };

const LAYOUT_NAMES = Object.keys(SHAPES) as GridLayout[];
const WRAP_NAMES = Object.keys(WRAPS) as GridWrap[];

/** With fewer cells, a step across an edge and a step inside the grid would join the same two. */
const SHORTEST_WRAPPED_SIDE = 3;
/** Up to here the squared distance to a cell is exact. */
const FARTHEST = 2 ** 25;

/** Checks a grid's options against its size. */
export function outlineOf({ width, height }: Size, layout: GridLayout = "square", wrap?: GridWrap): MapOutline {
  checkChoice(layout, LAYOUT_NAMES, "layout");
  if (wrap === undefined) return { width, height, shape: SHAPES[layout], wrap: Wrap.None };
  checkChoice(wrap, WRAP_NAMES, "wrap");
  if (layout !== "square") throw new Error(`wrap ${show(wrap)} does not combine with layout ${show(layout)}.`);
  if (Math.min(wrap === "y" ? Infinity : width, wrap === "x" ? Infinity : height) < SHORTEST_WRAPPED_SIDE) {
    throw new RangeError(
      `wrap ${show(wrap)} needs at least ${SHORTEST_WRAPPED_SIDE} cells that way, and the grid is ${width} × ${height}.`,
    );
  }
  return { width, height, shape: Shape.Square, wrap: WRAPS[wrap] };
}

export function layoutName({ shape }: MapOutline): GridLayout {
  return LAYOUT_NAMES[shape];
}

export function wrapName({ wrap }: MapOutline): GridWrap | undefined {
  return wrap === Wrap.None ? undefined : WRAP_NAMES[wrap - 1];
}

/** Checks a point that may lie outside the grid. Across an edge that wraps, it comes in at the other. */
export function anyPoint(point: Point, { width, height, wrap }: MapOutline): Point {
  const fault = notAPoint(point, "point");
  if (fault) throw fault;
  const { x, y } = point;
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw new RangeError(
      `point (${show(x)}, ${show(y)}) is not a pair of whole numbers in or around the ${width} × ${height} grid. Points are cells, not pixels.`,
    );
  }
  // A point that is farther still is brought nearer along the same line.
  const scale = Math.min(FARTHEST / Math.max(Math.abs(x), Math.abs(y)), 1);
  const bringIn = (value: number, side: number, wraps: number): number =>
    wraps === 0 ? Math.round(value * scale) : ((value % side) + side) % side;
  return { x: bringIn(x, width, wrap & Wrap.X), y: bringIn(y, height, wrap & Wrap.Y) };
}

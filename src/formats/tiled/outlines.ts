import type { Point, Size } from "../../base/point.js";
import { type Fields, listField, numberField } from "./document.js";

/** A chain of straight lines. A closed one has an inside. */
export interface Outline {
  points: readonly Point[];
  closed: boolean;
}

/** Takes a point from one system of coordinates to another. */
export type Transform = (point: Point) => Point;

/** The fields that give an object another shape than a rectangle. */
export const SHAPES = ["polygon", "polyline", "ellipse", "capsule", "point", "text"] as const;

// In pixels: how far outside a curve its outline may lie, unless that takes more corners than the limit.
const CURVE_ERROR = 0.02;
const MAX_CORNERS_PER_QUARTER = 1024;

/** The `x` and `y` of some fields. */
export function pointOf(fields: Fields): Point {
  return { x: numberField(fields, "x"), y: numberField(fields, "y") };
}

/** The width and height in some fields, whose names may have a prefix; `fallback` where they state none. */
export function sizeOf(fields: Fields, prefix = "", fallback: Size = { width: 0, height: 0 }): Size {
  return {
    width: numberField(fields, `${prefix}width`) || fallback.width,
    height: numberField(fields, `${prefix}height`) || fallback.height,
  };
}

/** The sum of two points. */
export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** The way from `b` to `a`. */
export function subtract(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** A point turned clockwise around (0, 0), as the screen shows it. */
export function turn({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** An outline in other coordinates. */
export function transformed({ points, closed }: Outline, transform: Transform): Outline {
  return { points: points.map(transform), closed };
}

/** The outline of a rectangle at (0, 0). */
export function rectangle({ width, height }: Size): Outline {
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return { points: corners, closed: true };
}

/** From an object's own upright pixels to those of the screen: Tiled turns it there, around its position. */
export function placementOf(object: Fields, project: Transform): Transform {
  const [position, rotation] = [project(pointOf(object)), numberField(object, "rotation")];
  return (point) => add(position, turn(point, rotation));
}

/** From an object's stored coordinates, counted from its position, to the screen. */
export function drawingOf(object: Fields, project: Transform): Transform {
  const [place, origin] = [placementOf(object, project), project({ x: 0, y: 0 })];
  return (point) => place(subtract(project(point), origin));
}

/** The outline of an object that is not a tile, from its position. Points and text have none. */
export function outlineOf(object: Fields): Outline | undefined {
  const shape = SHAPES.find((name) => object[name]);
  if (shape === "polygon" || shape === "polyline") {
    return { points: listField(object, shape).map(pointOf), closed: shape === "polygon" };
  }
  const { width, height } = sizeOf(object);
  // Before Tiled 1.1, a point was a rectangle of no size.
  if (shape === "point" || shape === "text" || (width === 0 && height === 0)) return undefined;
  if (shape === undefined) return rectangle({ width, height });
  const radius = Math.min(width, height) / 2;
  return rounded({ width, height }, shape === "ellipse" ? { x: width / 2, y: height / 2 } : { x: radius, y: radius });
}

/** A rectangle whose corners are quarters of an ellipse. The lines are tangents, so they hold the whole curve. */
function rounded(size: Size, radius: Point): Outline {
  // Tangents an angle a apart meet r × a² / 8 outside a circle of radius r.
  const widestAngle = Math.sqrt((8 * CURVE_ERROR) / Math.hypot(radius.x, radius.y));
  const count = Math.min(Math.floor(Math.PI / 2 / widestAngle) + 1, MAX_CORNERS_PER_QUARTER);
  const reach = 1 / Math.cos(Math.PI / 4 / count);
  const points = Array.from({ length: 4 * count }, (_, i) => {
    const { x, y } = turn({ x: reach, y: 0 }, ((i + 0.5) * 90) / count);
    return {
      x: (x < 0 ? radius.x : size.width - radius.x) + x * radius.x,
      y: (y < 0 ? radius.y : size.height - radius.y) + y * radius.y,
    };
  });
  return { points, closed: true };
}

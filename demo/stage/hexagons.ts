// Hexagons that stand on a corner, with the odd rows half a cell to the right of the even ones.
import type { Point } from "gridleap";
import { isWall } from "../maps/level.js";
import { distance } from "./gestures.js";
import { cssOfPixel } from "./palette.js";
import type { Scene } from "./scene.js";
import type { Tiling } from "./tiling.js";

const ROW_HEIGHT = Math.sqrt(3) / 2;
/** From the center, clockwise from the lower left. */
const CORNERS = [5, 7, 9, 11, 1, 3].map((hour) => ({
  x: Math.cos((hour * Math.PI) / 6) / Math.sqrt(3),
  y: Math.sin((hour * Math.PI) / 6) / Math.sqrt(3),
}));
/** With fewer pixels to a cell there are too many in sight to trace, and rows of bricks look the same. */
const SHAPE_SCALE = 6;

/** The two kinds of row share the shift, so that the map stays centered. */
const shiftOf = (row: number): number => (row & 1 ? 0.25 : -0.25);
const center = ({ x, y }: Point): Point => ({ x: x + 0.5 + shiftOf(y), y: (y + 0.5) * ROW_HEIGHT });

export const HEXAGONS: Tiling = {
  rowHeight: ROW_HEIGHT,
  overhang: 0.5,
  center,
  trace,

  cellAt(place) {
    const above = Math.floor(place.y / ROW_HEIGHT - 0.5);
    const [upper, lower] = [above, above + 1].map((y) => ({ x: Math.floor(place.x - shiftOf(y)), y }));
    return distance(center(upper), place) < distance(center(lower), place) ? upper : lower;
  },

  drawFloor(scene) {
    const { context, level, palette, scale } = scene;
    context.fillStyle = palette.floor;
    if (scale < SHAPE_SCALE) return context.fillRect(0.5, 0.25, level.width - 1, level.height * ROW_HEIGHT - 0.5);
    const floor = new Path2D();
    forEachInSight(scene, 0, (cell) => isWall(level, cell.x, cell.y) || trace(floor, cell, 1));
    context.fill(floor);
  },

  drawLayer(scene, layer) {
    const { context, level, visible, scale } = scene;
    if (scale < SHAPE_SCALE) {
      // Edges on whole pixels leave no seams between the rows.
      const { d: density, f: origin } = context.getTransform();
      const top = (row: number): number => (Math.round(origin + row * ROW_HEIGHT * density) - origin) / density;
      for (let y = visible.y; y < visible.y + visible.height; y++)
        context.drawImage(layer.canvas, 0, y, level.width, 1, shiftOf(y), top(y), level.width, top(y + 1) - top(y));
      return;
    }
    const shapes = new Map<number, Path2D>();
    forEachInSight(scene, 0, (cell) => {
      const pixel = layer.pixels[cell.y * level.width + cell.x];
      if (pixel) trace(shapes.get(pixel) ?? shapes.set(pixel, new Path2D()).get(pixel)!, cell, 1);
    });
    for (const [pixel, shape] of shapes) {
      context.fillStyle = cssOfPixel(pixel);
      context.fill(shape);
    }
  },

  /** Each cell draws its sides to the left, the upper left and the upper right. */
  drawSides(scene, color, hasSide) {
    const { context, scale } = scene;
    if (scale < SHAPE_SCALE) return;
    context.beginPath();
    forEachInSight(scene, 1, (cell) => {
      const { x, y } = cell;
      const middle = center(cell);
      const neighbors = [x - 1, x - 1 + (y & 1), x + (y & 1)];
      neighbors.forEach((otherX, side) => {
        if (!hasSide(x, y, otherX, side === 0 ? y : y - 1)) return;
        context.moveTo(middle.x + CORNERS[side].x, middle.y + CORNERS[side].y);
        context.lineTo(middle.x + CORNERS[side + 1].x, middle.y + CORNERS[side + 1].y);
      });
    });
    context.strokeStyle = color;
    context.lineWidth = 0.99 / scale;
    context.stroke();
  },
};

function trace(path: CanvasPath, cell: Point, size: number): void {
  const { x, y } = center(cell);
  path.moveTo(x + size * CORNERS[5].x, y + size * CORNERS[5].y);
  for (const corner of CORNERS) path.lineTo(x + size * corner.x, y + size * corner.y);
}

function forEachInSight({ visible }: Scene, margin: number, visit: (cell: Point) => unknown): void {
  for (let y = visible.y; y < visible.y + visible.height + margin; y++) {
    for (let x = visible.x - margin; x < visible.x + visible.width + margin; x++) visit({ x, y });
  }
}

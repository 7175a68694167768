import type { Point, Size } from "../../base/point.js";
import { show } from "../../base/show.js";
import { alongAxes, type Frame, frameAt } from "../world/frame.js";
import { SQUARES, type Tiling } from "../world/tiling.js";
import { type Fields, integerField, keywordField } from "./document.js";
import type { Transform } from "./outlines.js";

/** Where the editor draws a map, in pixels. */
export interface Projection extends Frame {
  orientation: string;
  tileSize: Size;
  tiling: Tiling;
  /** The corners of a cell, in pixels from its center. */
  corners: Point[];
  /** From pixels to the units of `tiling`. */
  toTiling: Transform;
  /** From the coordinates that the file stores for objects to pixels. */
  fromStored: Transform;
}

/** The projection of a map; `corner` is the tile that becomes cell (0, 0). */
export function projectionOf(map: Fields, corner: Point = { x: 0, y: 0 }): Projection {
  const orientation = keywordField(map, "orientation") || "orthogonal";
  const width = integerField(map, "tilewidth", 1);
  const height = integerField(map, "tileheight", 1);
  const place = (start: Point, xAxis: Point, yAxis: Point, tiling = SQUARES): Projection => {
    const along = ({ x, y }: Point, from: Point): Point => ({
      x: from.x + x * xAxis.x + y * yAxis.x,
      y: from.y + x * xAxis.y + y * yAxis.y,
    });
    const origin = along(corner, start);
    return {
      ...frameAt(origin, xAxis, yAxis, tiling),
      orientation,
      tileSize: { width, height },
      tiling,
      corners: tiling.corners.map((point) => along(point, { x: 0, y: 0 })),
      toTiling: alongAxes(origin, xAxis, yAxis),
      // An isometric map stores both coordinates along its own axes, with a tile's height to each cell.
      fromStored: (point) =>
        orientation === "isometric" ? along({ x: point.x / height, y: point.y / height }, start) : point,
    };
  };
  if (orientation === "orthogonal") return place({ x: 0, y: 0 }, { x: width, y: 0 }, { x: 0, y: height });
  if (orientation === "isometric") {
    // The diamond's left tip touches x = 0, so its top tip is half a tile to the right for each row.
    const top = { x: (integerField(map, "height", 0) * width) / 2, y: 0 };
    return place(top, { x: width / 2, y: height / 2 }, { x: -width / 2, y: height / 2 });
  }
  throw new RangeError(`the map is ${show(orientation)}. Only orthogonal and isometric maps are read.`);
}

/** 0 to 3, by whether a cell's column and row are odd. Cells of one parity lie alike among their neighbors. */
export function parityOf(x: number, y: number): number {
  return (x & 1) + 2 * (y & 1);
}

/** The first cell of each parity. */
export const PARITIES: readonly Point[] = [0, 1, 2, 3].map((parity) => ({ x: parity & 1, y: parity >> 1 }));

import type { Point } from "../../base/point.js";
import { show } from "../../base/show.js";
import { type Frame, frameAt } from "../world/frame.js";
import { type Fields, integerField, textField } from "./document.js";

interface Projection extends Frame {
  cellSize: number;
  cellHeight: number;
}

/** Where the editor draws a map's cells, in pixels; `corner` is the tile that becomes cell (0, 0). */
export function projectionOf(map: Fields, corner: Point): Projection {
  const orientation = textField(map, "orientation").toLowerCase() || "orthogonal";
  const width = integerField(map, "tilewidth", 1);
  const height = integerField(map, "tileheight", 1);
  const place = (left: number, xAxis: Point, yAxis: Point): Projection => {
    const origin = { x: left + corner.x * xAxis.x + corner.y * yAxis.x, y: corner.x * xAxis.y + corner.y * yAxis.y };
    return { cellSize: width, cellHeight: height, ...frameAt(origin, xAxis, yAxis) };
  };
  if (orientation === "orthogonal") return place(0, { x: width, y: 0 }, { x: 0, y: height });
  if (orientation === "isometric") {
    // The diamond's left tip touches x = 0, so its top tip is half a tile to the right for each row.
    const top = (integerField(map, "height", 0) * width) / 2;
    return place(top, { x: width / 2, y: height / 2 }, { x: -width / 2, y: height / 2 });
  }
  throw new RangeError(`the map is ${show(orientation)}. Only orthogonal and isometric maps are read as square grids.`);
}

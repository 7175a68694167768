import type { GridOptions } from "../../index.js";
import type { Point, Size } from "../../base/point.js";
import { show } from "../../base/show.js";
import { alongAxes, type Frame, frameAt } from "../world/frame.js";
import { hexagonRows, SQUARES, swap, type Tiling, transposed } from "../world/tiling.js";
import { choiceField, type Fields, integerField, keywordField } from "./document.js";
import type { Transform } from "./outlines.js";

type Layout = NonNullable<GridOptions["layout"]>;

/** Where the editor draws a map, in pixels. */
export interface Projection extends Frame {
  orientation: string;
  layout: Layout;
  tileSize: Size;
  tiling: Tiling;
  /** The corners of a cell, in pixels from its center. */
  corners: Point[];
  /** From pixels to the units of `tiling`. */
  toTiling: Transform;
  /** From the coordinates that the file stores for objects to pixels. */
  fromStored: Transform;
}

/** How a map's cells lie: the corner of its tile (0, 0), and one column and one row, in pixels. */
interface Lattice {
  start: Point;
  xAxis: Point;
  yAxis: Point;
  tiling: Tiling;
  layout: Layout;
}

/** The projection of a map; `corner` is the tile that becomes cell (0, 0). */
export function projectionOf(map: Fields, corner: Point = { x: 0, y: 0 }): Projection {
  const orientation = keywordField(map, "orientation") || "orthogonal";
  const tileSize = { width: integerField(map, "tilewidth", 1), height: integerField(map, "tileheight", 1) };
  const { start, xAxis, yAxis, tiling, layout } = latticeOf(map, orientation, tileSize, corner);
  const along = ({ x, y }: Point, from: Point): Point => ({
    x: from.x + x * xAxis.x + y * yAxis.x,
    y: from.y + x * xAxis.y + y * yAxis.y,
  });
  const origin = along(corner, start);
  return {
    ...frameAt(origin, xAxis, yAxis, tiling),
    orientation,
    layout,
    tileSize,
    tiling,
    corners: tiling.corners.map((point) => along(point, { x: 0, y: 0 })),
    toTiling: alongAxes(origin, xAxis, yAxis),
    // An isometric map stores both coordinates along its own axes, with a tile's height to each cell.
    fromStored: ({ x, y }) =>
      orientation === "isometric" ? along({ x: x / tileSize.height, y: y / tileSize.height }, start) : { x, y },
  };
}

function latticeOf(map: Fields, orientation: string, { width, height }: Size, corner: Point): Lattice {
  const squares = { tiling: SQUARES, layout: "square" } as const;
  if (orientation === "orthogonal") {
    return { ...squares, start: { x: 0, y: 0 }, xAxis: { x: width, y: 0 }, yAxis: { x: 0, y: height } };
  }
  if (orientation === "isometric") {
    // The diamond's left tip touches x = 0, so its top tip is half a tile to the right for each row.
    const start = { x: (integerField(map, "height", 0) * width) / 2, y: 0 };
    return { ...squares, start, xAxis: { x: width / 2, y: height / 2 }, yAxis: { x: -width / 2, y: height / 2 } };
  }
  if (orientation !== "hexagonal") {
    throw new RangeError(`the map is ${show(orientation)}. Only orthogonal, isometric and hexagonal maps are read.`);
  }
  if (choiceField(map, "staggeraxis", ["y", "x"]) === "y") return hexagonLattice(map, width, height, corner.y, "r");
  const { start, xAxis, yAxis, tiling, layout } = hexagonLattice(map, height, width, corner.x, "q");
  return { start: swap(start), xAxis: swap(yAxis), yAxis: swap(xAxis), tiling: transposed(tiling), layout };
}

/** Hexagons in rows. The editor rounds each half of a tile down to whole pixels. */
function hexagonLattice(map: Fields, width: number, height: number, firstRow: number, axis: "r" | "q"): Lattice {
  const side = integerField(map, "hexsidelength", 0);
  const tip = Math.floor((height - side) / 2);
  const [columnWidth, rowHeight] = [2 * Math.floor(width / 2), tip + side];
  if (tip < 0 || columnWidth === 0 || rowHeight === 0) {
    throw new RangeError(`hexsidelength is ${side}, and no hexagon with such a side fits the map's tile size.`);
  }
  // An infinite map's grid may start at an odd row, which swaps odd and even.
  const shiftedParity = (Number(choiceField(map, "staggerindex", ["odd", "even"]) === "odd") + firstRow) & 1;
  return {
    start: { x: 0, y: tip / 2 },
    xAxis: { x: columnWidth, y: 0 },
    yAxis: { x: 0, y: rowHeight },
    tiling: hexagonRows(shiftedParity, tip / rowHeight),
    layout: `${shiftedParity ? "odd" : "even"}-${axis}`,
  };
}

/** 0 to 3, by whether a cell's column and row are odd. Cells of one parity lie alike among their neighbors. */
export function parityOf(x: number, y: number): number {
  return (x & 1) + 2 * (y & 1);
}

/** The first cell of each parity. */
export const PARITIES: readonly Point[] = [0, 1, 2, 3].map((parity) => ({ x: parity & 1, y: parity >> 1 }));

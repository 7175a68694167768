// Where the editor draws a tile's image, and so its collision shapes. Each transform starts from the image's pixels.
import type { Point, Size } from "../../base/point.js";
import { swap } from "../world/tiling.js";
import { add, type Outline, rectangle, type Transform, turn } from "./outlines.js";
import type { Projection } from "./projection.js";
import type { Tile } from "./tilesets.js";

const FLIP_X = 1 << 31;
const FLIP_Y = 1 << 30;
const FLIP_DIAGONAL = 1 << 29;
// On a hexagonal map, the diagonal flip is a turn by 60 degrees, and the next bit one by 120.
const TURN_120 = 1 << 28;

/** The size of a tile's image, or `fallback` if its tileset does not say. */
export function imageSize({ size }: Tile, fallback: Size): Size {
  return size.width > 0 && size.height > 0 ? size : fallback;
}

/** For a tile on a tile layer: to pixels from its cell's center. The image stands on the cell's bottom-left corner. */
export function imageInCell(tile: Tile, gid: number, { orientation, tileSize }: Projection): Transform {
  const box = tile.tileset.fitsGrid ? tileSize : imageSize(tile, tileSize);
  const isHexagonal = orientation === "hexagonal";
  const isSwapped = !isHexagonal && (gid & FLIP_DIAGONAL) !== 0;
  const degrees = isHexagonal ? (gid & FLIP_DIAGONAL ? 60 : 0) + (gid & TURN_120 ? 120 : 0) : 0;
  const [width, height] = isSwapped ? [box.height, box.width] : [box.width, box.height];
  const center = { x: (width - tileSize.width) / 2, y: (tileSize.height - height) / 2 };
  return imageInBox(tile, box, center, (point) => turn(flip(isSwapped ? swap(point) : point, gid), degrees));
}

/** For a tile object of this size: to upright pixels from its position. */
export function imageInObject(tile: Tile, gid: number, box: Size, { orientation }: Projection): Transform {
  const alignment = tile.tileset.alignment || (orientation === "isometric" ? "bottom" : "bottomleft");
  const side = (low: string, high: string): number =>
    Number(alignment.includes(low)) - Number(alignment.includes(high));
  const center = { x: (side("left", "right") * box.width) / 2, y: (side("top", "bottom") * box.height) / 2 };
  return imageInBox(tile, box, center, (point) => flip(point, gid));
}

function imageInBox(tile: Tile, box: Size, center: Point, orient: Transform): Transform {
  const image = imageSize(tile, box);
  const { keepsAspect, offset } = tile.tileset;
  const ratios = [box.width / image.width, box.height / image.height];
  const [scaleX, scaleY] = keepsAspect ? ratios.map(() => Math.min(...ratios)) : ratios;
  const middle = add(center, { x: offset.x * scaleX, y: offset.y * scaleY });
  return ({ x, y }) => add(middle, orient({ x: (x - image.width / 2) * scaleX, y: (y - image.height / 2) * scaleY }));
}

function flip({ x, y }: Point, gid: number): Point {
  return { x: gid & FLIP_X ? -x : x, y: gid & FLIP_Y ? -y : y };
}

/**
 * The ground that an image covers. Where cells are not rectangles, the image's own corners hang over other cells and
 * its top may be high in the air, so it is the shape of a cell, as wide as the image and at its foot.
 */
export function groundUnder(image: Size, { orientation, corners, tileSize }: Projection): Outline {
  if (orientation === "orthogonal") return rectangle(image);
  const scale = image.width / tileSize.width;
  const points = corners.map(({ x, y }) => ({
    x: image.width / 2 + x * scale,
    y: image.height + (y - tileSize.height / 2) * scale,
  }));
  return { points, closed: true };
}

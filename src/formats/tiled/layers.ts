import { checkSize } from "../../base/limits.js";
import type { Rectangle } from "../../base/point.js";
import { show } from "../../base/show.js";
import { type Fields, integerField, listField, textField } from "./document.js";
import { decodeTiles } from "./tile-data.js";

/** A rectangle of a layer, still encoded. A layer of a finite map is one chunk. */
interface Chunk extends Rectangle {
  data: unknown;
}

/** A layer of tiles. */
export interface TileLayer {
  name: string;
  /** The names of the groups that it is in. */
  groups: string[];
  encoding: string;
  compression: string;
  chunks: Chunk[];
}

/** The tile layers of a map, from the bottom up. */
export function tileLayers(map: Fields): TileLayer[] {
  const chunksOf = (layer: Fields): Chunk[] =>
    [true, 1, "1", "true"].includes(map.infinite as string)
      ? listField(layer, "chunks").map((chunk) => toChunk(chunk, chunk.data))
      : [toChunk({ ...map, x: 0, y: 0 }, layer.data)];
  const collect = (parent: Fields, groups: string[]): TileLayer[] =>
    listField(parent, "layers").flatMap((layer) => {
      const name = textField(layer, "name");
      const keyword = (field: string): string => textField(layer, field).toLowerCase();
      if (keyword("type") === "group") return collect(layer, [...groups, name]);
      if (keyword("type") !== "tilelayer") return [];
      return {
        name,
        groups,
        encoding: keyword("encoding"),
        compression: keyword("compression"),
        chunks: chunksOf(layer),
      };
    });
  const layers = collect(map, []);
  if (layers.length === 0) throw new Error("the map has no tile layer. Object and image layers are not read.");
  return layers;
}

function toChunk(fields: Fields, data: unknown): Chunk {
  const [x, y] = [integerField(fields, "x"), integerField(fields, "y")];
  return { x, y, width: integerField(fields, "width", 1), height: integerField(fields, "height", 1), data };
}

/** The box around the chunks of every layer, so that grids made from different layers line up. */
export function boundsOf(layers: TileLayer[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of layers.flatMap((layer) => layer.chunks)) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  if (left === Infinity) throw new Error("the map is infinite and has no tiles, so it has no size.");
  checkSize(right - left, bottom - top);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The layers that have one of these names, or are in a group that has. */
export function layersNamed(layers: TileLayer[], names: readonly string[]): TileLayer[] {
  return names.flatMap((name) => {
    const found = layers.filter((layer) => layer.name === name || layer.groups.includes(name));
    if (found.length > 0) return found;
    throw new RangeError(`there is no tile layer ${show(name)}. The tile layers are ${listNames(layers)}.`);
  });
}

/** The names of layers, for a message. */
export function listNames(layers: TileLayer[]): string {
  return layers.map((layer) => show(layer.name)).join(", ");
}

/** Calls `visit` for each tile of a layer, with its cell counted from the corner of `bounds`. */
export function forEachTile(
  layer: TileLayer,
  bounds: Rectangle,
  visit: (x: number, y: number, id: number) => void,
): void {
  try {
    const area = layer.chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0);
    if (area > bounds.width * bounds.height)
      throw new RangeError("its chunks overlap, and hold more than the map's size.");
    for (const { x, y, width, height, data } of layer.chunks) {
      const ids = decodeTiles(data, width * height, layer.encoding, layer.compression);
      for (let i = 0; i < ids.length; i++) {
        if (ids[i] !== 0) visit(x - bounds.x + (i % width), y - bounds.y + Math.floor(i / width), ids[i]);
      }
    }
  } catch (cause) {
    throw new Error(`layer ${show(layer.name)}: ${(cause as Error).message}`, { cause });
  }
}

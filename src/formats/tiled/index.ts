import { Grid } from "../../index.js";
import { checkOptionNames } from "../../base/options.js";
import { show } from "../../base/show.js";
import { checkSource, loadFile, type Source } from "../world/source.js";
import type { LoadOptions, WorldMap } from "../world/world-map.js";
import { parseDocument } from "./document.js";
import { boundsOf, forEachTile, layersNamed, listNames, type TileLayer, tileLayers } from "./layers.js";
import { projectionOf } from "./projection.js";
import { loadTileProperties, tileCosts, tilesWhereTrue } from "./tilesets.js";

export type { Read, Source } from "../world/source.js";

/** How `loadTiled` tells walls from floor. */
export interface TiledOptions extends LoadOptions {
  /** The layer or group whose tiles are walls, or several. With `property`, where to look for it. */
  layer?: string | readonly string[];
  /** A tile property, such as "collides", that is true for walls. */
  property?: string;
  /** A tile property that holds a cell's cost. The topmost tile that has it decides, on whichever layer. */
  costProperty?: string;
}

/** A level made in Tiled. Its units are pixels. */
export interface TiledMap extends WorldMap {
  /** The height of a tile in pixels; `cellSize` is its width. */
  cellHeight: number;
}

/** Loads a Tiled map (`.tmx`, `.tmj` or `.json`) and the tilesets that it names. */
export async function loadTiled(source: Source, options: TiledOptions = {}): Promise<TiledMap> {
  checkOptions(options);
  const { property, costProperty, read, backend } = options;
  checkSource(source, read);
  return loadFile(source, read, async (bytes) => {
    const map = parseDocument(bytes, "map");
    const layers = tileLayers(map);
    const bounds = boundsOf(layers);
    const projection = projectionOf(map, bounds);
    const properties = await loadTileProperties(map, source, read);
    const wallLayers = chooseWallLayers(layers, options);
    const walls = property === undefined ? undefined : tilesWhereTrue(properties, property);
    const costs = costProperty === undefined ? undefined : tileCosts(properties, costProperty);

    const grid = new Grid(bounds.width, bounds.height, { backend });
    if (costs) {
      for (const layer of layers) {
        forEachTile(layer, bounds, (x, y, id) => {
          const cost = costs.get(id);
          if (cost !== undefined) grid.setCost(x, y, cost);
        });
      }
    }
    // Walls go last: setting a cost opens a cell, and a wall that is opened later gets back the cost under it.
    for (const layer of wallLayers) {
      forEachTile(layer, bounds, (x, y, id) => {
        if (walls ? walls.has(id) : !costs?.has(id)) grid.setBlocked(x, y);
      });
    }
    return { grid, ...projection };
  });
}

function checkOptions(options: TiledOptions): void {
  checkOptionNames(options, ["layer", "property", "costProperty", "read", "backend"], "loadTiled");
  const layerNames = [options.layer ?? ""].flat();
  if (layerNames.length === 0 || layerNames.some((name) => typeof name !== "string")) {
    throw new TypeError(`layer is ${show(options.layer)}. Give the name of a layer, or an array of names.`);
  }
  for (const name of ["property", "costProperty"] as const) {
    if (options[name] !== undefined && typeof options[name] !== "string") {
      throw new TypeError(`${name} is ${show(options[name])}. Give the name of a tile property.`);
    }
  }
}

function chooseWallLayers(layers: TileLayer[], { layer, property }: TiledOptions): TileLayer[] {
  if (layer !== undefined) return layersNamed(layers, [layer].flat());
  if (property !== undefined || layers.length === 1) return layers;
  throw new Error(`the map has the tile layers ${listNames(layers)}. Say where the walls are, with layer or property.`);
}

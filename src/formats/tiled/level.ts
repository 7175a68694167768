import type { Rectangle } from "../../base/point.js";
import type { Read, Source } from "../world/source.js";
import { type Fields, listField, textField } from "./document.js";
import { MapFiles } from "./files.js";
import { boundsOf, type Layer, layersOf } from "./layers.js";
import { type MapObject, objectsOf } from "./objects.js";
import { type Projection, projectionOf } from "./projection.js";
import type { Classes } from "./properties.js";
import type { Palette } from "./tilesets.js";

/** A map with the files that it names, before any option says what is a wall. */
export interface Level {
  bounds: Rectangle;
  projection: Projection;
  palette: Palette;
  layers: Layer[];
  objects: Map<Layer, MapObject[]>;
}

/** Reads a map, which came from `source` unless it was given already parsed. */
export async function loadLevel(
  map: Fields,
  source: Source | undefined,
  read: Read | undefined,
  classes: Classes,
): Promise<Level> {
  const layers = layersOf(map, classes);
  const bounds = boundsOf(map, layers);
  const projection = projectionOf(map, bounds);

  const files = new MapFiles(read, classes);
  const palette = await files.palette(listField(map, "tilesets"), source);
  const paths = new Set(layers.flatMap((layer) => layer.objects.map((object) => textField(object, "template"))));
  paths.delete("");
  const loading = [...paths].map(async (path) => [path, await files.template(path, source)] as const);
  const context = { classes, palette, projection, templates: new Map(await Promise.all(loading)) };

  const objects = new Map(layers.map((layer) => [layer, objectsOf(layer, context)]));
  return { bounds, projection, palette, layers, objects };
}

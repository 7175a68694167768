import { badCost, isCost } from "../../base/limits.js";
import { show } from "../../base/show.js";
import { loadFile, type Read, resolveSource, type Source } from "../world/source.js";
import { type Fields, integerField, listField, parseDocument, textField } from "./document.js";

/** A custom property of one tile. */
export interface TileProperty {
  /** The tile's id in the map's layers. */
  id: number;
  name: string;
  value: unknown;
  /** The tile as the editor shows it, for messages. */
  owner: string;
}

/** The properties of the tiles in all of a map's tilesets, those in other files included. */
export async function loadTileProperties(map: Fields, source: Source, read: Read | undefined): Promise<TileProperty[]> {
  const entries = listField(map, "tilesets")
    .map((tileset) => ({ tileset, first: integerField(tileset, "firstgid", 1) }))
    .sort((a, b) => a.first - b.first);
  const lists = entries.map(async ({ tileset, first }, i) => {
    const file = textField(tileset, "source");
    const properties = file
      ? await loadFile(resolveSource(file, source), read, (bytes) =>
          propertiesOf(parseDocument(bytes, "tileset"), first),
        )
      : propertiesOf(tileset, first);
    // A tileset that grew after the map was saved reaches into the ids of the next.
    return properties.filter(({ id }) => id < (entries[i + 1]?.first ?? Infinity));
  });
  return (await Promise.all(lists)).flat();
}

function propertiesOf(tileset: Fields, firstId: number): TileProperty[] {
  return tilesOf(tileset).flatMap((tile) => {
    const id = integerField(tile, "id", 0);
    const owner = `tile ${id} of tileset ${show(textField(tileset, "name"))}`;
    return listField(tile, "properties").map((property) => ({
      id: firstId + id,
      name: textField(property, "name"),
      value: property.value,
      owner,
    }));
  });
}

function tilesOf(tileset: Fields): Fields[] {
  if (Array.isArray(tileset.tiles)) return listField(tileset, "tiles");
  // Before Tiled 1.2, JSON kept properties in objects keyed by tile id and by name.
  return Object.entries(tileset.tileproperties ?? {}).map(([id, values]) => ({
    id,
    properties: Object.entries((values ?? {}) as Fields).map(([name, value]) => ({ name, value })),
  }));
}

/** The ids of the tiles whose property `name` is true. */
export function tilesWhereTrue(properties: TileProperty[], name: string): Set<number> {
  const isTrue = ({ value, owner }: TileProperty): boolean => {
    const text = String(value).trim();
    if (/^(true|1)$/i.test(text)) return true;
    if (/^(false|0|)$/i.test(text)) return false;
    throw new RangeError(`property ${show(name)} of ${owner} is ${show(value)}, not true or false.`);
  };
  return new Set(
    propertiesNamed(properties, name)
      .filter(isTrue)
      .map((property) => property.id),
  );
}

/** The number in property `name`, by the id of each tile that has it. */
export function tileCosts(properties: TileProperty[], name: string): Map<number, number> {
  return new Map(
    propertiesNamed(properties, name).map(({ id, value, owner }) => {
      const cost = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
      if (!isCost(cost)) throw badCost(value, owner);
      return [id, cost];
    }),
  );
}

// A misspelled name would otherwise give a map with no walls.
function propertiesNamed(properties: TileProperty[], name: string): TileProperty[] {
  const found = properties.filter((property) => property.name === name);
  if (found.length > 0) return found;
  const names = [...new Set(properties.map((property) => show(property.name)))];
  const others = names.length > 0 ? `The tiles' properties are ${names.join(", ")}.` : "The tiles have no properties.";
  throw new RangeError(`no tile has a property ${show(name)}. ${others}`);
}

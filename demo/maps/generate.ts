import { blocks, maze, rooms, warehouse } from "./buildings.js";
import { caves, hills, lakes } from "./landscapes.js";
import type { Level, Recipe } from "./level.js";
import { seeded, type Random } from "./random.js";

export type MapKind = "caves" | "rooms" | "maze" | "blocks" | "hills" | "lakes" | "warehouse" | "empty";

/** Each generator draws on a map that starts out free. */
export const GENERATORS: Readonly<Record<MapKind, { title: string; draw?: (level: Level, random: Random) => void }>> = {
  caves: { title: "Caves", draw: caves },
  rooms: { title: "Rooms", draw: rooms },
  maze: { title: "Maze", draw: maze },
  blocks: { title: "Blocks", draw: blocks },
  hills: { title: "Hills", draw: hills },
  lakes: { title: "Lakes", draw: lakes },
  warehouse: { title: "Warehouse", draw: warehouse },
  empty: { title: "Empty" },
};

/** The widths and heights on offer. */
export const SIZES: readonly (readonly [number, number])[] = [
  [36, 30],
  [72, 60],
  [144, 120],
  [288, 240],
  [512, 512],
  [1024, 1024],
];

/** The same recipe always gives the same map. */
export function generate(recipe: Recipe): Level {
  const { kind, width, height, seed } = recipe;
  const level = {
    width,
    height,
    recipe,
    costs: new Float32Array(width * height).fill(1),
    kinds: new Uint8Array(width * height),
  };
  GENERATORS[kind].draw?.(level, seeded(seed));
  return level;
}

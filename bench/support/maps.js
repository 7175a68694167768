import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { Grid, Pathfinder, parseMap, parseScenario } from "gridleap";
import { dice, generators } from "./generate.js";

const GENERATED_SIDE = 256;

/**
 * The maps that the command line asks for: `[FOLDER] [--map NAME]... [--queries N]`. A folder holds Moving AI maps
 * with their scenarios; without one, maps are generated. Each is `{ name, width, height, cells, queries, longest }`.
 */
export function benchMaps(defaultQueries) {
  const options = { map: { type: "string", multiple: true }, queries: { type: "string" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const count = Number(values.queries ?? defaultQueries);
  if (!Number.isInteger(count) || count < 1) throw new Error(`--queries is ${values.queries}. Give a whole number.`);
  const [folder] = positionals;
  const all = folder === undefined ? Object.keys(generators) : readdirSync(folder).filter((f) => f.endsWith(".scen"));
  const names = all.filter((name) => values.map?.some((wanted) => name.startsWith(wanted)) ?? true);
  if (names.length === 0) throw new Error(`no map to measure. There are: ${all.join(", ") || "none"}.`);
  return names.map((name) => {
    const { scenarios, ...map } = folder === undefined ? generate(name, count) : read(folder, name);
    const solvable = scenarios.filter(({ length }) => length < Infinity);
    const length = Math.min(count, solvable.length);
    return {
      ...map,
      queries: Array.from({ length }, (_, i) => solvable[Math.floor(((i + 0.5) * solvable.length) / length)]),
      longest: solvable.toSorted((a, b) => b.length - a.length).slice(0, 5),
    };
  });
}

export const gridOf = ({ cells, width }, options) => Grid.fromArray(cells, width, options);

export const matrixOf = ({ cells, width, height }) =>
  Array.from({ length: height }, (_, y) => Array.from(cells.subarray(y * width, (y + 1) * width)));

function read(folder, file) {
  const scenarios = parseScenario(readFileSync(join(folder, file), "utf8"));
  const name = basename(scenarios[0].map);
  const { grid } = parseMap(readFileSync(join(folder, name), "utf8"));
  const { width, height } = grid;
  const cells = Uint8Array.from({ length: width * height }, (_, i) => grid.isBlocked(i % width, Math.floor(i / width)));
  return { name: basename(name, ".map"), width, height, cells, scenarios };
}

function generate(name, count) {
  const roll = dice(1);
  const side = GENERATED_SIDE;
  const map = { name, width: side, height: side, cells: generators[name](side, roll), scenarios: [] };
  const finder = new Pathfinder(gridOf(map), { algorithm: "astar" });
  while (map.scenarios.length < count) {
    const [start, goal] = [0, 1].map(() => ({ x: roll(side), y: roll(side) }));
    const length = finder.grid.isBlocked(start.x, start.y) ? Infinity : finder.findPath(start, goal).cost;
    if (length > 0 && length < Infinity) map.scenarios.push({ start, goal, length });
  }
  return map;
}

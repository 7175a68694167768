// Maps with queries of known length: Moving AI files, or generated ones.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Grid, parseMap, parseScenario, Pathfinder, type Point } from "gridleap";
import type { Selection } from "../harness/subject.js";
import { chooseFiles, chooseNames, countOf, evenSample } from "./files.js";
import { dice, generators } from "./generate.js";
import { makeLayer, type Layer } from "./layers.js";

export interface Query {
  start: Point;
  goal: Point;
  /** The cost of a cheapest path under the default settings, with no layer. */
  length: number;
}

/** The maps of the suite on which mixed costs are measured. */
export const MIXED_COST_MAPS = ["brc202d", "AR0011SR", "Berlin_0_512", "16room_000", "AcrosstheCape"];

/** A map as plain data, from which each build makes its own grids. */
export class BenchMap {
  readonly height: number;
  readonly freeCells: number;
  /** The queries to time. */
  readonly queries: Query[];
  /** The five longest. */
  readonly longest: Query[];
  private finder?: Pathfinder;
  private readonly farthest: Partial<Record<Layer, Point>> = {};
  private readonly layers: Partial<Record<Layer, Float32Array>> = {};

  constructor(
    readonly name: string,
    /** 1 for each blocked cell and 0 for each free one, row after row. */
    readonly walls: Uint8Array,
    readonly width: number,
    /** Every row of its scenario. */
    readonly scenarios: Query[],
    count: number,
  ) {
    this.height = walls.length / width;
    this.freeCells = walls.reduce((free, wall) => free - wall, walls.length);
    const solvable = scenarios.filter(({ length }) => length < Infinity);
    this.queries = evenSample(solvable, count);
    this.longest = solvable.toSorted((a, b) => b.length - a.length).slice(0, 5);
  }

  costs(layer: Layer): Float32Array {
    return (this.layers[layer] ??= makeLayer(layer, this.walls, this.width));
  }

  /** Values by cell, the walls unless given, as an array of rows. */
  matrix(values: Uint8Array | Float32Array = this.walls): number[][] {
    return Array.from({ length: this.height }, (_, y) => [...values.subarray(y * this.width, (y + 1) * this.width)]);
  }

  isFree({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && this.walls[y * this.width + x] === 0;
  }

  /** Cells at even steps along a query's plain path. Every build gets the same, whichever path it would choose. */
  cellsAlong({ start, goal }: Omit<Query, "length">, count: number): Point[] {
    this.finder ??= new Pathfinder(Grid.fromArray(this.walls, this.width));
    return evenSample(this.finder.findPath(start, goal).cells().slice(1, -1), count);
  }

  /** The ends of a flood that settles a whole region: a start, and the cell that is dearest to reach from it. */
  floodEnds(layer: Layer = "uniform"): [Point, Point] {
    const { start } = this.longest[0];
    const finder = new Pathfinder(Grid.fromArray(this.costs(layer), this.width, { cost: (value) => value }));
    const { x, y } = (this.farthest[layer] ??= finder.reachable(start).at(-1)!);
    return [start, { x, y }];
  }

  /** Different free cells, chosen at random. */
  randomCells(count: number, seed: number): Point[] {
    const roll = dice(seed);
    const cells = new Set<number>();
    while (cells.size < Math.min(count, this.freeCells)) {
      const cell = roll(this.walls.length);
      if (this.walls[cell] === 0) cells.add(cell);
    }
    return [...cells].map((cell) => ({ x: cell % this.width, y: Math.floor(cell / this.width) }));
  }
}

export interface MapChoice {
  /** How many a map, unless `--queries` says. */
  queries: number;
  /** The subfolder that has the maps, if the folder has one of that name. */
  section?: string;
  /** The maps to use where they exist, unless `--map` says. */
  usual?: string[];
  /** The side of a generated map. */
  side?: number;
}

/** The maps that the command line asks for. */
export function benchMaps(selection: Selection, choice: MapChoice): BenchMap[] {
  const { section = "suite", usual, side = 256 } = choice;
  const count = countOf(selection, choice.queries);
  if (selection.folder === undefined) {
    const names = chooseNames(Object.keys(generators), selection, usual);
    return names.map((name) => generateMap(name, name, selection.quick ? 64 : side, count));
  }
  return chooseFiles(selection, section, ".scen", usual).map((file) => readMap(file, count));
}

function readMap(scenarioFile: string, count: number): BenchMap {
  const scenarios = parseScenario(readFileSync(scenarioFile, "utf8"));
  const file = basename(scenarios[0].map);
  const { grid } = parseMap(readFileSync(join(dirname(scenarioFile), file), "utf8"));
  const { width, height } = grid;
  const walls = new Uint8Array(width * height).map((_, i) => Number(grid.isBlocked(i % width, Math.floor(i / width))));
  return new BenchMap(basename(file, ".map"), walls, width, scenarios, count);
}

/** A map of one of the `generators`. The ends of its queries lie in a square of `span` cells a side, at its center. */
export function generateMap(name: string, family: string, side: number, count: number, span = side): BenchMap {
  const roll = dice(1);
  const walls = generators[family](side, roll);
  const finder = new Pathfinder(Grid.fromArray(walls, side), { algorithm: "astar" });
  const anywhere = (): Point => ({ x: ((side - span) >> 1) + roll(span), y: ((side - span) >> 1) + roll(span) });
  const scenarios: Query[] = [];
  while (scenarios.length < count) {
    const [start, goal] = [anywhere(), anywhere()];
    const length = finder.grid.isBlocked(start.x, start.y) ? Infinity : finder.findPath(start, goal).cost;
    if (length > 0 && length < Infinity) scenarios.push({ start, goal, length });
  }
  return new BenchMap(name, walls, side, scenarios, count);
}

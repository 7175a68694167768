// Maps that change between queries, as in the dynamic track of the Grid-Based Path Planning Competition.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Grid, Pathfinder } from "gridleap";
import {
  applyEdits,
  parseDynamicScenario,
  parsePatches,
  patchFileOf,
  type DynamicScenario,
  type Edit,
} from "../src/formats/text/dynamic-scenario.js";
import type { Case, Selection, Subject } from "./harness/subject.js";
import { chooseFiles, countOf } from "./inputs/files.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";

type Input = DynamicScenario & { name: string };

const BLOCK = 16;

function read(file: string): Input {
  const text = readFileSync(file, "utf8");
  const patchFile = patchFileOf(text);
  if (patchFile === undefined) throw new Error(`${file} is no dynamic scenario: its version is not 2.`);
  const patches = parsePatches(readFileSync(join(dirname(file), patchFile), "utf8"));
  return { name: basename(file, ".scen"), ...parseDynamicScenario(text, patches) };
}

/** A map's walls appear block by block, evenly over its queries. A* gives the lengths. */
function uncover(map: BenchMap): Input {
  const { name, width, height } = map;
  const blocks: Edit[] = [];
  for (let y = 0; y < height; y += BLOCK) {
    for (let x = 0; x < width; x += BLOCK) {
      const cells = Array.from({ length: BLOCK ** 2 }, (_, i) => ({ x: i % BLOCK, y: Math.floor(i / BLOCK) }));
      const walls = cells.filter((cell) => !map.isFree({ x: x + cell.x, y: y + cell.y }));
      const runs = walls.map((cell) => ({ ...cell, width: 1, cost: Infinity }));
      blocks.push({ x, y, patch: { width: BLOCK, height: BLOCK, runs } });
    }
  }
  const finder = new Pathfinder(new Grid(width, height), { algorithm: "astar" });
  const queries = map.queries.map(({ start, goal }, i, all) => {
    const edits = blocks.filter((_, block) => block % all.length === i);
    applyEdits(finder.grid, edits);
    return { start, goal, edits, length: finder.findPath(start, goal).cost };
  });
  return { name, width, height, queries };
}

function inputs(selection: Selection): Input[] {
  if (selection.folder === undefined) return benchMaps(selection, { queries: 500 }).map(uncover);
  const scenarios = chooseFiles(selection, "dynamic", ".scen").map(read);
  return scenarios.map((each) => ({ ...each, queries: each.queries.slice(0, countOf(selection, Infinity)) }));
}

/** The whole scenario from a new grid, with its edits timed too. */
const replay: Case<Input> = {
  setUp({ width, height, queries }) {
    const costs: number[] = [];
    return {
      calls: queries.length,
      pass() {
        const grid = new Grid(width, height);
        const finder = new Pathfinder(grid);
        queries.forEach(({ edits, start, goal }, i) => {
          applyEdits(grid, edits);
          costs[i] = finder.findPath(start, goal).cost;
        });
        grid.dispose();
      },
      answers: () => costs,
      published: queries.map(({ length }) => length),
    };
  },
};

export default {
  inputs,
  turn: 150,
  cases: { default: replay, "pure TS": { ...replay, pure: true } },
} satisfies Subject<Input>;

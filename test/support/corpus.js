// Moving AI maps with their scenarios, and the check of a finder against the published lengths.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseMap, parseScenario } from "gridleap";
import { checkWalk } from "./path-checks.js";
import { PlainGrid } from "./plain-grid.js";
import { Rules } from "./reference.js";

/** Every scenario file in a folder or below it. */
export function scenarioFiles(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".scen"));
  return names.sort().map((name) => join(folder, name));
}

/** About `count` items, at even steps through a list. */
export function sampleOf(list, count) {
  return list.filter((_, at) => at % Math.ceil(list.length / count) === 0);
}

/** A scenario file and the map beside it. */
export class Benchmark {
  constructor(file) {
    this.scenarios = parseScenario(readFileSync(file, "utf8"));
    this.name = basename(this.scenarios[0].map, ".map");
    this.text = readFileSync(join(dirname(file), `${this.name}.map`), "utf8");
    const rows = this.text.trim().split(/\r?\n/).slice(4);
    const legend = { G: 1, S: 1, "@": Infinity, O: Infinity, T: Infinity, W: Infinity };
    this.rules = new Rules(PlainGrid.fromRows(rows, legend));
    this.freeCells = this.rules.walls.filter((isWall) => !isWall).length;
  }

  grid(backend) {
    return parseMap(this.text, { backend }).grid;
  }

  /** Walks a finder's path for a scenario and returns it. If the finder is optimal, the length must be the published one. */
  solve(finder, { start, goal, length }) {
    const path = finder.findPath(start, goal);
    const query = `${this.name} from (${start.x}, ${start.y}) to (${goal.x}, ${goal.y})`;
    assert.equal(path.status, length === Infinity ? "none" : "found", `${query} is "${path.status}"`);
    if (length === Infinity) return path;
    checkWalk(this.rules, path, start);
    assert.deepEqual(path.waypoints.at(-1), goal);
    // Some files round their lengths to two decimals, and others to six digits.
    const isPublished = Math.abs(path.cost - length) <= 0.006 + 1e-5 * length;
    assert.ok(isPublished || !finder.optimal, `${query} costs ${path.cost}, not ${length}`);
    return path;
  }
}

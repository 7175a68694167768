// Measures two workers against one, on a large batch and on a preparation.
//   node bench/workers.js [SCEN]    SCEN is a .scen file with its map beside it; without it, a map is generated
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Grid, parseMap, parseScenario, Pathfinder } from "gridleap";
import { PathfinderPool, prepareIndex } from "gridleap/workers";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const QUERIES = 10_000;
const ROUNDS = 5;
const TARGET = 1.5;

/** A square map strewn with buildings. */
function generateGrid(side, random) {
  const grid = new Grid(side, side);
  for (let i = 0; i < side ** 2 / 150; i++) {
    const [width, height] = [0, 1].map(() => uniformInt(random, 2, 12));
    const corner = { x: uniformInt(random, 0, side - width), y: uniformInt(random, 0, side - height) };
    grid.fill({ ...corner, width, height }, Infinity);
  }
  return grid;
}

function generateBatch() {
  const random = mersenne(1);
  const grid = generateGrid(512, random);
  const cell = () => grid.nearestFree({ x: uniformInt(random, 0, 511), y: uniformInt(random, 0, 511) });
  const queries = Array.from({ length: QUERIES }, () => ({ start: cell(), goal: cell() }));
  return { name: "generated map", grid, queries };
}

function readBatch(file) {
  const rows = parseScenario(readFileSync(file, "utf8"));
  const name = basename(rows[0].map);
  const queries = Array.from({ length: QUERIES }, (_, i) => {
    const { start, goal } = rows[Math.floor((i * rows.length) / QUERIES)];
    return { start, goal };
  });
  return { name, grid: parseMap(readFileSync(join(dirname(file), name), "utf8")).grid, queries };
}

/** Runs the contenders in turn, prints the best time of each, and gives the speed of two workers against one. */
async function race(title, contenders, fingerprint) {
  const best = {};
  const results = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const began = performance.now();
      const result = await run();
      best[name] = Math.min(best[name] ?? Infinity, performance.now() - began);
      results.add(fingerprint(result));
    }
  }
  if (results.size > 1) throw new Error(`${title}: the results differ.`);
  console.log(title);
  for (const [name, ms] of Object.entries(best)) console.log(`  ${name.padEnd(14)}${ms.toFixed(0).padStart(6)} ms`);
  const ratio = best["1 worker"] / best["2 workers"];
  console.log(`  two workers are ${ratio.toFixed(2)} times as fast as one`);
  return ratio;
}

const { name, grid, queries } = process.argv[2] ? readBatch(process.argv[2]) : generateBatch();
const finder = new Pathfinder(grid);
const [one, two] = await Promise.all([1, 2].map((workers) => PathfinderPool.create(grid, { workers })));
const ratio = await race(
  `${queries.length} queries, ${name}, ${grid.width} × ${grid.height}`,
  {
    "this thread": () => queries.map(({ start, goal }) => finder.findPath(start, goal)),
    "1 worker": () => one.findPaths(queries),
    "2 workers": () => two.findPaths(queries),
  },
  (paths) => paths.map((path) => path.cost).join(),
);
await Promise.all([one.close(), two.close()]);
console.log(`  ${ratio >= TARGET ? "met" : "MISSED"}: at least ${TARGET}`);
if (ratio < TARGET) process.exitCode = 1;

const small = generateGrid(160, mersenne(1));
const options = { algorithm: "astar", bounds: "canonical" };
await race(
  `canonical bounds for A*, generated map, ${small.width} × ${small.height}`,
  {
    "1 worker": () => prepareIndex(small, { ...options, workers: 1 }),
    "2 workers": () => prepareIndex(small, { ...options, workers: 2 }),
  },
  (bytes) => Buffer.from(bytes).toString("base64"),
);

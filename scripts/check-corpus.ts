// Checks the built package against every published length in a folder of Moving AI maps and scenarios.
// Each path is walked and costed again, and the two backends must agree exactly.
import assert from "node:assert/strict";
import { Pathfinder, type PathfinderOptions, type Scenario } from "gridleap";
import { INDEXES } from "../test/support/arbitraries.js";
import { Benchmark, sampleOf, scenarioFiles } from "../test/support/corpus.js";

// Searches that visit every cell get a sample, and indexes that flood from every cell get the smaller maps.
const SAMPLE = 25;
const MOST_FLOODED_CELLS = 12_000;

function check(benchmark: Benchmark, label: string, settings: PathfinderOptions, scenarios: Scenario[]): void {
  const [wasm, ts] = ["wasm", "ts"].map((backend) => new Pathfinder(benchmark.grid(backend), settings));
  wasm.prepare();
  ts.prepare();
  if (wasm.prepared) assert.ok(Buffer.from(wasm.saveIndex()).equals(ts.saveIndex()), "the saved indexes differ");
  for (const scenario of scenarios) {
    assert.deepEqual(ts.findPath(scenario.start, scenario.goal), benchmark.solve(wasm, scenario));
  }
  console.log(
    `${benchmark.name}, ${label}: ${scenarios.length} of ${benchmark.scenarios.length} scenarios run, all right`,
  );
}

const [folder] = process.argv.slice(2);
const files = folder === undefined ? [] : scenarioFiles(folder);
if (files.length === 0) {
  console.error("Give a folder with .scen files and their maps: npm run check:corpus -- FOLDER");
  process.exit(2);
}

for (const file of files) {
  const benchmark = new Benchmark(file);
  const { scenarios, freeCells } = benchmark;
  check(benchmark, "jps", { algorithm: "jps" }, scenarios);
  for (const algorithm of ["astar", "dijkstra"] as const)
    check(benchmark, algorithm, { algorithm }, sampleOf(scenarios, SAMPLE));
  for (const [label, settings] of Object.entries(INDEXES) as [string, PathfinderOptions][]) {
    const floods = settings.bounds !== undefined || settings.algorithm === "first-move";
    if (!floods || freeCells <= MOST_FLOODED_CELLS) check(benchmark, label, settings, scenarios);
    else console.log(`${benchmark.name}, ${label}: skipped, with ${freeCells} free cells`);
  }
}

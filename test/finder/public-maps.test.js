// A sample of each public map. `npm run check:corpus` runs every scenario.
import { join } from "node:path";
import { Pathfinder } from "gridleap";
import { describe, expect, test } from "vitest";
import { INDEXES } from "../support/arbitraries.js";
import { Benchmark, sampleOf, scenarioFiles } from "../support/corpus.js";
import { hasPublicMaps, publicMaps } from "../support/public-maps.js";

const benchmarksIn = (folder) =>
  (hasPublicMaps ? scenarioFiles(join(publicMaps, folder)) : []).map((file) => new Benchmark(file));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.skipIf(!hasPublicMaps)("public maps", () => {
  const suite = benchmarksIn("suite");
  const all = [...suite, ...benchmarksIn("extra")];

  /** The mean, over the suite, of a path's cost as a share of the published length. */
  function meanShare(algorithm, count) {
    return mean(
      suite.flatMap((benchmark) => {
        const finder = new Pathfinder(benchmark.grid("wasm"), { algorithm });
        const sample = sampleOf(
          benchmark.scenarios.filter(({ length }) => length > 0 && length < Infinity),
          count,
        );
        return sample.map((scenario) => benchmark.solve(finder, scenario).cost / scenario.length);
      }),
    );
  }

  test("jump point search gives the published lengths, alike on both backends", () => {
    for (const benchmark of all) {
      const [wasm, ts] = ["wasm", "ts"].map((backend) => new Pathfinder(benchmark.grid(backend), { algorithm: "jps" }));
      const unreachable = benchmark.scenarios.filter(({ length }) => length === Infinity);
      for (const scenario of [...sampleOf(benchmark.scenarios, 20), ...unreachable]) {
        expect(ts.findPath(scenario.start, scenario.goal)).toEqual(benchmark.solve(wasm, scenario));
      }
    }
  });

  test.each([
    ["astar", 4],
    ["dijkstra", 2],
    ["jps+", 20],
    ["auto", 20],
  ])("%s gives the published lengths", (algorithm, count) => {
    // Preparing "auto" on 512 × 512 cells of noise takes ten seconds.
    for (const benchmark of all.filter(({ name }) => algorithm !== "auto" || !name.startsWith("random512"))) {
      const finder = new Pathfinder(benchmark.grid("wasm"), { algorithm });
      finder.prepare();
      for (const scenario of sampleOf(benchmark.scenarios, count)) benchmark.solve(finder, scenario);
    }
  });

  test.each(Object.entries(INDEXES))("prepared %s gives every published length of arena", (_, settings) => {
    const arena = all.find(({ name }) => name === "arena");
    const finder = new Pathfinder(arena.grid("wasm"), settings);
    finder.prepare();
    for (const scenario of arena.scenarios) arena.solve(finder, scenario);
  });

  test("Theta* beats the grid optimum on average", () => {
    expect(meanShare("theta", 3)).toBeLessThan(1);
  });

  test("HPA* averages within 3% of it", () => {
    expect(meanShare("hpa", 20)).toBeLessThan(1.03);
  });
});

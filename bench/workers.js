// Two workers against one, on a large batch of queries and on the floods of a preparation.
import { Grid, Pathfinder } from "gridleap";
import { PathfinderPool, prepareIndex } from "gridleap/workers";
import { dice, generators } from "./support/generate.js";
import { benchMaps, gridOf } from "./support/maps.js";
import { geometricMean } from "./support/measure.js";
import { atLeast, printRatios, printTable } from "./support/report.js";

const BATCH = 10_000;
const ROUNDS = 5;
const PREPARED_SIDE = 160;

/** The best milliseconds of each task, over rounds in which they take turns. All must give one `fingerprint`. */
async function raceAsync(tasks, fingerprint) {
  const best = tasks.map(() => Infinity);
  const results = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, task] of tasks.entries()) {
      const began = performance.now();
      const result = await task();
      best[i] = Math.min(best[i], performance.now() - began);
      results.add(fingerprint(result));
    }
  }
  if (results.size > 1) throw new Error("the results differ between runs.");
  return best;
}

const rows = [];
for (const map of benchMaps(500)) {
  console.error(`measuring ${map.name}`);
  const grid = gridOf(map);
  const batch = Array.from({ length: BATCH }, (_, i) => {
    const { start, goal } = map.queries[i % map.queries.length];
    return { start, goal };
  });
  const finder = new Pathfinder(grid);
  const pools = await Promise.all([1, 2].map((workers) => PathfinderPool.create(grid, { workers })));
  const [here, one, two] = await raceAsync(
    [
      () => batch.map(({ start, goal }) => finder.findPath(start, goal)),
      ...pools.map((pool) => () => pool.findPaths(batch)),
    ],
    (paths) => paths.map((path) => path.cost).join(),
  );
  await Promise.all(pools.map((pool) => pool.close()));
  rows.push([map.name, here, one, two, one / two]);
}
printTable(`Milliseconds for ${BATCH} queries`, ["map", "no pool", "1 worker", "2 workers", "2 against 1"], rows);

const rooms = Grid.fromArray(generators.rooms(PREPARED_SIDE, dice(1)), PREPARED_SIDE);
const [one, two] = await raceAsync(
  [1, 2].map((workers) => () => prepareIndex(rooms, { algorithm: "astar", bounds: "canonical", workers })),
  (bytes) => Buffer.from(bytes).toString("base64"),
);
printTable(
  "Milliseconds to prepare canonical bounds for A*",
  ["map", "1 worker", "2 workers", "2 against 1"],
  [[`generated rooms, ${PREPARED_SIDE} × ${PREPARED_SIDE}`, one, two, one / two]],
);
printRatios([atLeast("two workers against one, on a batch", geometricMean(rows.map((row) => row.at(-1))), 1.5)]);

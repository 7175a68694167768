import { Bench } from "tinybench";

const ROUNDS = 3;

/**
 * Times named functions side by side, and gives each one's milliseconds per call: after a warm-up, the best of its
 * medians over rounds in which they take turns. One that must leave some work out returns `{ overriddenDuration }`.
 * With `calls`, each is called that many times a round, however short it is.
 */
export function race(tasks, { calls } = {}) {
  const extent =
    calls === undefined ? { time: 80, warmupTime: 150, iterations: 1 } : { time: 0, warmupTime: 0, iterations: calls };
  const best = Object.fromEntries(Object.keys(tasks).map((name) => [name, Infinity]));
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({ ...extent, warmup: round === 0, warmupIterations: 1, throws: true });
    for (const [name, task] of Object.entries(tasks)) bench.add(name, task, { async: false });
    for (const { name, result } of bench.runSync()) best[name] = Math.min(best[name], result.latency.p50);
  }
  return best;
}

/** The same for functions of a query; gives microseconds per query. */
export function raceQueries(queries, solvers) {
  const pass = (solve) => () => {
    let own;
    for (const query of queries) {
      const duration = solve(query)?.overriddenDuration;
      if (duration !== undefined) own = (own ?? 0) + duration;
    }
    return own === undefined ? undefined : { overriddenDuration: own };
  };
  const times = race(mapValues(solvers, pass));
  return mapValues(times, (milliseconds) => (1000 * milliseconds) / queries.length);
}

/** A finder as a function of a query. If it claims to be optimal, it must first give every query's known length. */
export function checkedSolver(finder, queries) {
  for (const { start, goal, length } of finder.optimal ? queries : []) {
    const { cost } = finder.findPath(start, goal);
    if (!(Math.abs(cost - length) <= 0.006 + 0.00001 * length)) {
      throw new Error(`from (${start.x}, ${start.y}) to (${goal.x}, ${goal.y}) the cost is ${cost}, not ${length}.`);
    }
  }
  return ({ start, goal }) => finder.findPath(start, goal);
}

/** The milliseconds that one call takes. */
export function timeOnce(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

import { Pathfinder } from "gridleap";
import { gridOf } from "./maps.js";
import { checkedSolver, raceQueries, timeOnce } from "./measure.js";

/** Prepares a finder on one thread, and gives it as a solver, with the milliseconds that took and its saved index. */
export function prepareOn(map, options) {
  const finder = new Pathfinder(gridOf(map), options);
  console.error(`preparing ${Object.values(options).join(" ")} on ${map.name}`);
  const milliseconds = timeOnce(() => finder.prepare());
  const index = finder.prepared ? finder.saveIndex() : undefined;
  return { finder, milliseconds, index, solve: checkedSolver(finder, map.queries) };
}

/** The yardstick for preparation: the milliseconds that Dijkstra takes for one of a map's longest queries. */
export function longestDijkstra(map) {
  const solve = checkedSolver(new Pathfinder(gridOf(map), { algorithm: "dijkstra" }), map.longest);
  return raceQueries(map.longest, { solve }).solve / 1000;
}

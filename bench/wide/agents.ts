// `gridleap/agents`.
import type { Pathfinder } from "gridleap";
import type { Case } from "../harness/subject.js";
import type { BenchMap } from "../inputs/maps.js";
import { finderWith, MODEST, sinceRelease, TINY, upTo, type Cases } from "./calls.js";
import { command } from "./tools.js";

type Unit = Omit<BenchMap["queries"][number], "length">;

/** Twenty units that each go where another starts, along the first query's path. */
const withUnits = (
  setUp: (agents: typeof import("gridleap/agents"), finder: Pathfinder, units: Unit[]) => () => unknown,
): Case<BenchMap> => ({
  async setUp(map) {
    const places = map.cellsAlong(map.longest[0], 20);
    const units = places.map((start, i) => ({ start, goal: places[places.length - 1 - i] }));
    // Imported here, so that a build without this entry can still load the other cases.
    return { calls: units.length, pass: setUp(await import("gridleap/agents"), finderWith()(map), units) };
  },
});

export const local: Cases = sinceRelease(
  upTo(MODEST, {
    "planAgents, by the unit": withUnits(
      ({ planAgents }, finder, units) =>
        () =>
          planAgents(finder, units),
    ),
    "50 ticks of Traffic, by the unit": withUnits(({ Traffic }, finder, units) => () => {
      const traffic = new Traffic(finder);
      for (const { start, goal } of units) traffic.add(start, goal);
      for (let tick = 0; tick < 50; tick++) traffic.step();
    }),
  }),
);

export const whole: Cases = sinceRelease(
  upTo(TINY, { "gridleap agents": command(() => "agents level.map level.scen --count 4") }),
);

import assert from "node:assert/strict";
import { describe, test } from "vitest";
import { Pathfinder } from "../../src/index.js";
import {
  INDEXES,
  cases,
  maps,
  mixedExtras,
  movement,
  queries,
  settings,
  sizes,
  terrains,
  tuning,
  units,
} from "../support/arbitraries.js";
import { assertClose, checkWalk } from "../support/path-checks.js";
import { forAll } from "../support/property.js";
import { Rules } from "../support/reference.js";
import { play, steps, stories } from "../support/story.js";
import { TwinGrids, agreed } from "../support/twins.js";

const { diagonalCost } = movement;

const upheaval = [
  [4, steps.edit],
  [4, steps.findPath(queries())],
  [1, steps.findPath(queries(mixedExtras))],
  [2, steps.begin(queries())],
  [2, steps.advance],
  [2, steps.prepare],
  [2, steps.clone],
  [2, steps.nextGrid],
  [1, steps.disposeGrid],
  [1, steps.newFinder],
];

function playPrepared(story) {
  play({ ...story, steps: [["prepare"], ...story.steps] });
}

function checkAllPairs({ map, settings: chosen }) {
  const twins = TwinGrids.of(map);
  const finders = twins.grids.map((grid) => new Pathfinder(grid, chosen));
  for (const finder of finders) finder.prepare();
  agreed(finders, (finder) => finder.saveIndex());
  const cells = twins.plain.cells();
  for (const start of cells) {
    const rules = new Rules(twins.plain, chosen, { standing: [start] });
    const costs = rules.flood(start);
    for (const goal of cells) {
      const path = finders[0].findPath(start, goal);
      const right = costs.get(rules.key(goal))?.cost ?? Infinity;
      assertClose(path.cost, right, `the cost from (${start.x}, ${start.y}) to (${goal.x}, ${goal.y})`);
      if (right === Infinity) continue;
      checkWalk(rules, path, start);
      assert.deepEqual(path.waypoints.at(-1), goal);
      if (!twins.plain.isBlocked(start.x, start.y)) assert.notEqual(path.algorithm, "jps", "it searched online");
    }
  }
  twins.dispose();
}

describe.each(Object.entries(INDEXES))("prepared %s", (_, fixed) => {
  test("is right for all pairs of cells", () => {
    const someSettings = settings({ diagonalCost, tieBreak: tuning.tieBreak }, fixed);
    forAll(cases(maps(sizes.tiny, terrains.uniform), someSettings), 15, checkAllPairs);
  });

  test("is right with any mix of finder and query options", () => {
    const someSettings = settings({ diagonalCost, ...tuning, ...units }, fixed);
    const choices = [[1, steps.findPath(queries(mixedExtras))]];
    forAll(stories(maps(sizes.small, terrains.uniform), someSettings, choices, 12), 30, playPrepared);
  });

  test.each(["medium", "long"])("is right on %s maps", (size) => {
    const choices = [[1, steps.findPath(queries())]];
    const someStories = stories(maps(sizes[size], terrains.uniform), settings({ diagonalCost }, fixed), choices, 16);
    forAll(someStories, 3, playPrepared);
  });

  test("is never stale, whatever is edited, cloned, saved or under way", () => {
    const someSettings = settings({ diagonalCost, agentSize: units.agentSize }, fixed);
    const choices = [...upheaval, [1, steps.reload]];
    forAll(stories(maps(sizes.small, terrains.uniform), someSettings, choices, 40), 30, playPrepared);
  });
});

describe("an index that repairs itself is right after every edit", () => {
  test("jps+", () => {
    const someSettings = settings({ agentSize: units.agentSize }, { algorithm: "jps+" });
    forAll(stories(maps(sizes.medium, terrains.uniform), someSettings, upheaval, 30), 20, playPrepared);
  });

  test("hpa", () => {
    const someSettings = settings({ ...movement, agentSize: units.agentSize }, { algorithm: "hpa" });
    forAll(stories(maps(sizes.small, terrains.any), someSettings, upheaval, 40), 60, playPrepared);
  });
});

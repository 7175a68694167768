// Grids share a WASM instance until it is crowded, and then move on. Nothing that a user holds may notice.
import assert from "node:assert/strict";
import { test } from "vitest";
import { Grid } from "../../src/index.js";
import { maps, queries, settings, sizes, terrains, units } from "../support/arbitraries.js";
import { forAll } from "../support/property.js";
import { Player, bare, steps, stories } from "../support/story.js";
import { TwinGrids } from "../support/twins.js";

class CrowdedPlayer extends Player {
  ballast = [];

  /** Takes more than 64 MB of the instance that new grids go to. */
  crowd() {
    this.ballast.push(...Array.from({ length: 4 }, () => new Grid(8192, 8192, { backend: "wasm" })));
  }

  /** Gives it back, which also runs the kernel's collector. */
  clear() {
    for (const grid of this.ballast.splice(0)) grid.dispose();
  }

  end() {
    super.end();
    this.clear();
  }
}

test.each(["auto", "jps+", "contraction", "landmarks", "hpa"])(
  "%s is right while instances fill and empty",
  (algorithm) => {
    const choices = [
      [1, bare("crowd")],
      [1, bare("clear")],
      [1, steps.flowField],
      [2, steps.askFields],
      [4, steps.edit],
      [3, steps.findPath(queries())],
      [2, steps.begin(queries())],
      [2, steps.advance],
      [1, steps.prepare],
      [1, steps.clone],
      [1, steps.nextGrid],
    ];
    const someSettings = settings({ agentSize: units.agentSize }, { algorithm });
    forAll(stories(maps(sizes.small, terrains.uniform), someSettings, choices, 40), 4, (story) => {
      new CrowdedPlayer(TwinGrids.of(story.map, ["wasm"]), story.settings).play([
        ["prepare"],
        ["crowd"],
        ...story.steps,
      ]);
    });
  },
);

test("the ballast above does drive a grid to another instance", () => {
  const player = new CrowdedPlayer(TwinGrids.of({ rows: [".."] }, ["wasm"]), {});
  const [{ store }] = player.stages[0].twins.grids;
  const { instance } = store.terrain;
  player.crowd();
  player.begin({ x: 0, y: 0 }, { x: 1, y: 0 });
  assert.ok(store.terrain.instance !== instance);
  player.end();
});

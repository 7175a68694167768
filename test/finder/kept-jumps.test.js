// Long searches reuse where the jumps of earlier ones landed, which must change no path.
import { describe, expect, test } from "vitest";
import { Grid, Pathfinder } from "../../src/index.js";
import { randomNumbers } from "../support/noise.js";

function dice(seed) {
  const random = randomNumbers(seed);
  return (sides) => Math.floor(random() * sides);
}

/** Blocks of wall, and of mud if `cost` is finite. */
function scatter(side, count, largest, cost, roll) {
  const costs = new Float64Array(side * side).fill(1);
  for (let i = 0; i < count; i++) {
    const [left, top] = [roll(side - largest), roll(side - largest)];
    const [width, height] = [1 + roll(largest), 1 + roll(largest)];
    for (let y = top; y < top + height; y++)
      costs.fill(i % 3 === 0 ? cost : Infinity, y * side + left, y * side + left + width);
  }
  return costs;
}

const gridOf = (costs, side, backend) => Grid.fromArray(costs, side, { cost: (value) => value, backend });

describe.each(["no-corner-cutting", "one-side-free", "always", "never"])("with diagonals %s", (diagonals) => {
  test.each([
    ["open ground", 300, 25, 20, Infinity],
    ["mud", 160, 60, 14, 3],
    ["noise", 220, 9000, 1, Infinity],
  ])("a grid of %s answers as a new one does, between edits", (_, side, count, largest, cost) => {
    const roll = dice(side);
    const costs = scatter(side, count, largest, cost, roll);
    const used = new Pathfinder(gridOf(costs, side, "wasm"), { diagonals });
    // Few places, so that searches go over the same nodes toward different goals.
    const places = Array.from({ length: 10 }, () => ({ x: roll(side), y: roll(side) }));
    let found = 0;
    let trodden = [];
    for (let i = 0; i < 40; i++) {
      const [start, goal] = [places[roll(10)], places[roll(10)]];
      const fresh = gridOf(costs, side, i % 8 === 0 ? "ts" : "wasm");
      const options = [{}, { avoid: trodden }, {}, { penalties: trodden.map((cell) => ({ ...cell, cost: 9 })) }][i % 4];
      const path = used.findPath(start, goal, options);
      const expected = new Pathfinder(fresh, { diagonals }).findPath(start, goal, options);
      expect(path.waypoints).toEqual(expected.waypoints);
      expect(path.cost).toBeCloseTo(
        new Pathfinder(fresh, { diagonals, algorithm: "dijkstra" }).findPath(start, goal, options).cost,
      );
      fresh.dispose();
      if (path.waypoints.length < 3) continue;
      found++;
      trodden = path.cells().filter((_, step) => step % 50 === 25);
      if (i % 13 !== 12) continue;
      const { x, y } = path.waypoints[1];
      used.grid.setBlocked(x, y);
      costs[y * side + x] = Infinity;
    }
    expect(found).toBeGreaterThan(8);
    used.grid.dispose();
  });
});

test("a tie beside the edge of a tile is broken alike, whether or not the next tile has been searched", () => {
  const [fresh, used] = [false, true].map((hasSearched) => {
    const grid = new Grid(41, 36);
    grid.setBlocked(32, 20);
    grid.setBlocked(35, 26);
    grid.setBlocked(33, 22);
    grid.setMoveBlocked({ x: 32, y: 19 }, { x: 31, y: 18 });
    grid.setMoveBlocked({ x: 32, y: 24 }, { x: 31, y: 24 });
    const finder = new Pathfinder(grid, { diagonals: "one-side-free", diagonalCost: 1.5 });
    if (hasSearched) finder.findPath({ x: 5, y: 32 }, { x: 16, y: 0 });
    return finder.findPath({ x: 36, y: 25 }, [
      { x: 5, y: 30 },
      { x: 20, y: 7 },
    ]);
  });
  expect(used.waypoints).toEqual(fresh.waypoints);
});

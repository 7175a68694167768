import { describe, expect, test } from "vitest";
import { Grid, Pathfinder } from "../../src/index.js";
import { INDEXES } from "../support/arbitraries.js";
import { assertClose, checkWalk } from "../support/path-checks.js";
import { PlainGrid } from "../support/plain-grid.js";
import { Rules } from "../support/reference.js";
import { backends } from "../support/twins.js";
import { fixture, fixtureRows } from "./fixtures.js";

const rows = fixtureRows("map.txt");
const plain = PlainGrid.fromRows(rows);

const load = (index, options) => new Pathfinder(Grid.fromRows(rows), { ...options, index });

function save(settings) {
  const finder = new Pathfinder(Grid.fromRows(rows), settings);
  finder.prepare();
  return finder.saveIndex();
}

describe.each(Object.entries(INDEXES))("an index of %s", (name, settings) => {
  test.each(backends)("in format version 1 loads on %s, and answers for all pairs of cells", (backend) => {
    const index = fixture(`${name.replace("+", "-plus").replace(" ", "-")}.index`);
    const finder = new Pathfinder(Grid.fromRows(rows, { backend }), { ...settings, index });
    expect([index.readUint32LE(8), finder.prepared]).toEqual([1, true]);
    const rules = new Rules(plain);
    const free = plain.cells().filter((cell) => rules.fits(cell));
    for (const start of free) {
      const costs = rules.flood(start);
      for (const goal of free) {
        const path = finder.findPath(start, goal);
        assertClose(path.cost, costs.get(rules.key(goal))?.cost ?? Infinity, "the cost");
        if (path.status === "found") checkWalk(rules, path, start);
      }
    }
  });

  test("is refused if it is cut short anywhere, or has any byte changed or added", () => {
    const index = save(settings);
    const grid = Grid.fromRows(rows);
    for (let at = 0; at < index.length; at++) {
      expect(() => new Pathfinder(grid, { index: index.subarray(0, at) })).toThrow(/cut short/);
      expect(() => new Pathfinder(grid, { index: index.with(at, index[at] ^ (1 << (at % 8))) })).toThrow(/damaged/);
    }
    expect(() => load(Uint8Array.of(...index, 0))).toThrow(/damaged/);
  });
});

test.each(backends)('a hierarchy that "auto" chose, in format version 1, loads on %s', (backend) => {
  const rubble = fixtureRows("rubble.txt");
  const finder = new Pathfinder(Grid.fromRows(rubble, { backend }), { index: fixture("auto-rubble.index") });
  const start = { x: 0, y: 0 };
  const plainRubble = PlainGrid.fromRows(rubble);
  const rules = new Rules(plainRubble);
  const costs = rules.flood(start);
  for (const goal of plainRubble.cells()) {
    assertClose(finder.findPath(start, goal).cost, costs.get(rules.key(goal))?.cost ?? Infinity, "the cost");
  }
  expect(finder.findPath(start, { x: 47, y: 47 }).algorithm).toBe("contraction");
});

test('an index of "auto" is refused with settings that would leave it unused', () => {
  expect(() => load(save({}), { weight: 2 })).toThrow("weight 2 does not combine");
  expect(() => load(save({}), { heuristic: "manhattan" })).toThrow('heuristic "manhattan" does not combine');
});

test("an index from a newer version is refused as that", () => {
  expect(() => load(save({ algorithm: "subgoal" }).with(8, 2))).toThrow(/version 2, newer/);
});

test("an index is refused for any other map", () => {
  const index = save({ algorithm: "contraction" });
  expect(() => new Pathfinder(new Grid(3, 4), { index })).toThrow(/another map.*3 × 4/);
  for (const { x, y } of plain.cells()) {
    const grid = Grid.fromRows(rows);
    grid.setBlocked(x, y, !grid.isBlocked(x, y));
    expect(() => new Pathfinder(grid, { index })).toThrow(/another map/);
  }
  const muddy = Grid.fromRows(rows);
  muddy.setCost(0, 0, 2);
  expect(() => new Pathfinder(muddy, { index })).toThrow(/mixed costs/);
});

test("an index carries its settings", () => {
  const settings = { algorithm: "jps+", bounds: "canonical", diagonalCost: 1.5, agentSize: 2 };
  const query = [{ x: 0, y: 0 }, { x: 7, y: 5 }, { closest: true }];
  expect(load(save(settings)).findPath(...query)).toEqual(
    new Pathfinder(Grid.fromRows(rows), settings).findPath(...query),
  );
});

test.each([
  [{ algorithm: "subgoal" }, /algorithm "jps\+", not "subgoal"/],
  [{ bounds: "plain" }, /bounds "canonical", not "plain"/],
  [{ diagonals: "never" }, /diagonals/],
  [{ diagonalCost: 1.5 }, /diagonalCost/],
  [{ agentSize: 2 }, /agentSize 1, not 2/],
])("an index is refused together with %o", (options, message) => {
  expect(() => load(save({ algorithm: "jps+", bounds: "canonical" }), options)).toThrow(message);
});

test("an index is read from any kind of bytes, and from nothing else", () => {
  const index = save({ algorithm: "first-move" });
  const unaligned = Buffer.concat([Buffer.of(0), index]).subarray(1);
  for (const bytes of [unaligned, index.slice().buffer]) expect(load(bytes).prepared).toBe(true);
  expect(() => load("level.index")).toThrow(/index is "level.index"/);
  expect(() => load(fixture("map.txt"))).toThrow(/not a gridleap index/);
});

test("HPA* has no index to save", () => {
  expect(() => save({ algorithm: "hpa" })).toThrow(/"hpa" has no index/);
});

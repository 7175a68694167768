import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, GENERATORS } from "../../demo/maps/generate.ts";
import { fill } from "../../demo/maps/level.ts";
import { EXAMPLES } from "../../demo/page/examples.ts";
import { readLink, writeLink } from "../../demo/state/link.ts";

const upTo = (max) => fc.integer({ min: 0, max });
const areas = fc.record({ x: upTo(40), y: upTo(40), width: upTo(40), height: upTo(9) });
const strokes = fc.array(fc.tuple(areas, fc.constantFrom(Infinity, 1, 4, 0.1, 0)));

test("a link gives back the map with its edits", () => {
  const maps = fc.property(fc.constantFrom(...Object.keys(GENERATORS)), upTo(1e6), strokes, (kind, seed, edits) => {
    const state = readLink(`map=${kind}&size=36x30&seed=${seed}`);
    for (const [area, cost] of edits) fill(state.level, area, cost);
    for (const [{ x, y, width }] of edits) state.level.kinds.fill(x % 3, 20 * y, 20 * y + width);
    expect(readLink(writeLink(state).text)).toEqual(state);
  });
  fc.assert(maps, { numRuns: 25 });
});

test("a link gives back every setting", () => {
  const state = {
    ...readLink("map=empty&size=9x9"),
    view: "crowd",
    camera: { x: 2.5, y: 3, zoom: 4.25 },
    goals: [
      { x: 1, y: 2 },
      { x: 8, y: 8 },
    ],
    avoid: [{ x: 0, y: 3 }],
    left: { algorithm: "jps+", bounds: "plain", smooth: true, backend: "ts" },
    right: { algorithm: "beam", beamWidth: 3, weight: 1.5, maxCost: 0, unit: "bird" },
    portals: [
      [
        { x: 0, y: 1 },
        { x: 7, y: 2 },
      ],
    ],
    layout: "odd-r",
    robots: 50,
    hover: "paths",
    step: 0,
    units: 500,
    samples: 300,
  };
  expect(readLink(writeLink(state).text)).toEqual(state);
});

test.each([
  ["map=moon", /map is "moon", which is not one of caves/],
  ["size=9000x9000", /9000 × 9000.*4096/],
  ["size=0x5", /size is "0x5"/],
  ["size=9x9&goal=9.0", /goal is "9.0", which is not a cell of its 9 × 9 map/],
  ["left=constructor", /left is "constructor"/],
  ["right.unit=dragon", /right.unit is "dragon", which is not one of walker/],
  ["portals=1.1_2.2_3.3", /each portal needs two/],
  ["cells=%21", /cut short or damaged/],
])("the link %s is refused by name", (text, message) => {
  expect(() => readLink(text)).toThrow(message);
});

test("a map with too many edits for a link says so", () => {
  const state = readLink("map=empty&size=400x400");
  state.level.costs.forEach((_, index, costs) => (costs[index] = 2 + (index % 2)));
  expect(writeLink(state).isWhole).toBe(false);
  expect(() => readLink(writeLink(state).text)).toThrow(/too large for a link/);
});

test.each(EXAMPLES)("the example %s has its ends on free cells", (text) => {
  const { level, start, goals, portals } = readLink(text);
  for (const { x, y } of [start, ...goals, ...portals.flat()])
    expect(level.costs[y * level.width + x]).toBeLessThan(Infinity);
});

test("a recipe always gives the same map, and other seeds others", () => {
  for (const kind of Object.keys(GENERATORS).filter((name) => name !== "empty")) {
    const [first, again, ...others] = [1, 1, 2, 3, 4].map(
      (seed) => generate({ kind, width: 36, height: 30, seed }).costs,
    );
    expect(again).toEqual(first);
    expect(others).not.toEqual([first, first, first]);
  }
});

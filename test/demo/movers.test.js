// What moves in the playground is checked here frame by frame, which a browser would take minutes over.
import { expect, test } from "vitest";
import { Crowd, UNIT_FIELDS } from "../../demo/crowd/crowd.ts";
import { Pilot } from "../../demo/flight/pilot.ts";
import { voxelWorld } from "../../demo/flight/voxel-world.ts";
import { yard } from "../../demo/flight/yard.ts";
import { generate } from "../../demo/maps/generate.ts";
import { isWall } from "../../demo/maps/level.ts";

test("no unit of a crowd is drawn across a wall", () => {
  const level = generate({ kind: "maze", width: 36, height: 30, seed: 1 });
  const crowd = new Crowd(level, 200);
  let [crossings, drawn] = [0, 0];
  for (let frame = 0; frame < 60; frame++) {
    const units = crowd.advance(0.05);
    for (let at = 0; at < units.length; at += UNIT_FIELDS) {
      const [x, y, tailX, tailY] = units.subarray(at, at + 4);
      drawn += Math.hypot(tailX - x, tailY - y);
      for (let share = 0; share <= 1; share += 1 / 32) {
        if (isWall(level, Math.floor(x + share * (tailX - x)), Math.floor(y + share * (tailY - y)))) crossings++;
      }
    }
  }
  expect(crossings).toBe(0);
  expect(drawn / (60 * 200)).toBeGreaterThan(0.3);
});

test("the panels of the yard always leave the drone a way out on either side", () => {
  const world = yard();
  for (let seconds = 0; seconds < 10; seconds += 0.1) {
    const [near, far] = world.moveTo(seconds).boxes;
    for (const y of [1, (near.max[1] + far.min[1]) / 2, 79]) expect(world.space.isFree([60, y, 16])).toBe(true);
  }
});

test("the drone flies on when every hidden place is sealed off", () => {
  const wall = Array.from({ length: 36 }, (_, i) => `3 ${i % 6} ${Math.floor(i / 6)}`);
  const pilot = new Pilot(voxelWorld(["voxel 7 6 6", ...wall].join("\n")), 100);
  const places = Array.from({ length: 8 }, () => pilot.fly(0.05).drone.join());
  expect(new Set(places).size).toBeGreaterThan(3);
});

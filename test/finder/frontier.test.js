import fc from "fast-check";
import { expect, test } from "vitest";
import { OpenList } from "../../assembly/search/open-list.js";
import { forAll } from "../support/property.js";

// Each round pushes some nodes and takes one. A push is its distance in f from the node last taken.
const distances = fc.oneof(fc.integer({ min: 0, max: 200 }), fc.integer({ min: -500, max: 3000 }));
const rounds = fc.array(fc.array(distances, { maxLength: 8 }), { minLength: 150, maxLength: 300 });

test("a large open list gives the lowest f, however near or far its nodes lie", () => {
  const list = new OpenList({ isClosed: () => false });
  forAll(rounds, 40, (rounds) => {
    const priorities = [];
    const open = [];
    let now = 0;
    list.clear(50);
    for (const round of [...rounds, ...rounds.map(() => [])]) {
      for (const distance of round) {
        list.push(priorities.length, now + distance);
        priorities.push(now + distance);
        open.push(now + distance);
      }
      const best = open.sort((a, b) => b - a).pop();
      expect(priorities[list.take()]).toEqual(best);
      now = best ?? now;
    }
  });
});

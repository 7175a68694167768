import fc from "fast-check";
import { expect, test } from "vitest";
import { BestFirstFrontier } from "../../assembly/search/frontier.js";
import { forAll } from "../support/property.js";

// Each round pushes some nodes and takes one. A push is its distance in f from the node last taken, and its tie.
const distances = fc.oneof(fc.integer({ min: 0, max: 200 }), fc.integer({ min: -500, max: 3000 }));
const pushes = fc.array(fc.tuple(distances, fc.integer({ min: 0, max: 3 })), { maxLength: 8 });
const rounds = fc.array(pushes, { minLength: 150, maxLength: 300 });

test("a large frontier gives the lowest f, then the lowest tie, however near or far its nodes lie", () => {
  const frontier = new BestFirstFrontier({ isClosed: () => false });
  frontier.stepCost = 50;
  forAll(rounds, 40, (rounds) => {
    const ranks = [];
    const open = [];
    let now = 0;
    frontier.clear();
    for (const round of [...rounds, ...rounds.map(() => [])]) {
      for (const [distance, tie] of round) {
        frontier.push(ranks.length, now + distance, tie);
        ranks.push([now + distance, tie]);
        open.push(ranks.at(-1));
      }
      const best = open.sort((a, b) => b[0] - a[0] || b[1] - a[1]).pop();
      expect(ranks[frontier.take()]).toEqual(best);
      now = best?.[0] ?? now;
    }
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { KdTree, Nearest } from "../../src/roadmap/kd-tree.js";

test.each([2, 3])("finds the points that sorting finds in %iD, repeated ones too", (dimensions) => {
  const point = fc.array(fc.nat(12), { minLength: dimensions, maxLength: dimensions });
  const property = fc.property(
    fc.array(point, { maxLength: 200, size: "max" }),
    point,
    fc.integer({ min: 1, max: 20 }),
    (points, query, count) => {
      const squared = (p) => p.reduce((sum, value, axis) => sum + (value - query[axis]) ** 2, 0);
      const nearest = new Nearest(count);
      new KdTree(points, 7).collect(query, nearest);
      const sorted = points.map(squared).sort((a, b) => a - b);
      expect(nearest.ids.map((id) => squared(points[id - 7]))).toEqual(sorted.slice(0, count));
      expect(new Set(nearest.ids).size).toBe(nearest.ids.length);
    },
  );
  fc.assert(property);
});

import fc from "fast-check";
import Original from "pathfinding";
import { expect, test } from "vitest";
import { Heap } from "../../src/pathfinding/index.js";

const METHODS = "push insert pop peek top front replace pushpop contains has empty size".split(" ");
const orders = fc.constantFrom(undefined, (a, b) => b - a);

test("any sequence of calls gives what the original gives", () => {
  const calls = fc.array(fc.tuple(fc.constantFrom(...METHODS), fc.nat(30)), { size: "medium" });
  const property = fc.property(calls, orders, (calls, order) => {
    const [ours, theirs] = [new Heap(order), new Original.Heap(order)];
    for (const [method, item] of calls) {
      const [result, expected] = [ours[method](item), theirs[method](item)];
      // What the original's push returns is not documented.
      if (method !== "push" && method !== "insert") expect(result, method).toBe(expected);
    }
    expect(ours.toArray().sort()).toEqual(theirs.toArray().sort());
  });
  fc.assert(property);
});

test("changed items find their place, and a copy keeps the order", () => {
  const property = fc.property(fc.array(fc.tuple(fc.nat(99), fc.nat(99))), fc.boolean(), (changes, oneByOne) => {
    const heap = new Heap((a, b) => a.f - b.f);
    const items = changes.map(([f]) => ({ f }));
    items.forEach((item) => heap.push(item));
    items.forEach((item, i) => {
      item.f = changes[i][1];
      if (oneByOne) heap.updateItem(item);
    });
    if (!oneByOne) heap.heapify();
    const copy = heap.copy();
    heap.clear();
    expect(items.map(() => copy.pop().f)).toEqual(items.map(({ f }) => f).sort((a, b) => a - b));
    expect(heap.empty()).toBe(true);
  });
  fc.assert(property);
});

test("nlargest and nsmallest give the ends of the sorted array", () => {
  const property = fc.property(fc.array(fc.nat(99)), fc.nat(12), (array, n) => {
    const sorted = array.toSorted((a, b) => a - b);
    expect(Heap.nsmallest(array, n)).toEqual(sorted.slice(0, n));
    expect(Heap.nlargest(array, n)).toEqual(sorted.toReversed().slice(0, n));
  });
  fc.assert(property);
});

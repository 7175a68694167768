import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { onAbort } from "../../src/base/abort.js";

test("callbacks share one listener, which goes with the last of them", () => {
  const controller = new AbortController();
  const listeners = () => getEventListeners(controller.signal, "abort").length;
  const called = [];
  const cancels = Array.from({ length: 20 }, (_, i) => onAbort(controller.signal, () => called.push(i)));
  expect(listeners()).toBe(1);

  for (const cancel of cancels.slice(3)) cancel();
  controller.abort();
  expect(called).toEqual([0, 1, 2]);

  for (const cancel of cancels) cancel();
  expect(listeners()).toBe(0);
});

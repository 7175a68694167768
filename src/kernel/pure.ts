import * as kernel from "../../assembly/index.js";
import type { Instance } from "./instance.js";

/** The kernel as plain JavaScript. Its arrays need no views, and the engine's own collector frees its objects. */
export const pureInstance: Instance = {
  name: "ts",
  kernel,
  bytes: (array) => array,
  ints: (array) => array,
  doubles: (array) => array,
  claim: () => {},
  reweigh: () => {},
  release: () => {},
  hasAllocated: () => false,
  tidy: () => {},
  isOutOfMemory: (error) => error instanceof RangeError && /alloc|memory|array length/i.test(error.message),
  withRoom: () => pureInstance,
};

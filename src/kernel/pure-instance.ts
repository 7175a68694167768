import type { Instance, MapFunctions } from "./instance.js";

/** A module as plain JavaScript. Its arrays need no windows, and the engine's own collector frees its objects. */
export function pureInstance<Functions extends MapFunctions>(kernel: Functions): Instance<Functions> {
  return {
    name: "ts",
    kernel,
    bytes: (array) => array,
    shorts: (array) => array,
    ints: (array) => array,
    doubles: (array) => array,
    request: kernel.requestRecord,
    claim: () => {},
    reweigh: () => {},
    release: (claim) => void (claim.isReleased = true),
    noteRevival: () => {},
    hasAllocated: () => false,
    collect: () => {},
    isOutOfMemory: (error) => error instanceof RangeError && /alloc|memory|array length/i.test(error.message),
  };
}

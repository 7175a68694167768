import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");

export const collectGarbage: () => void = runInNewContext("gc");

/** The bytes of the objects, arrays and WebAssembly memories that are still in use. */
export function bytesInUse(): number {
  // The second collection waits for the first one's arrays to be freed.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** How many more bytes are in use while the result of `make` is kept. */
export function bytesHeldBy<Held>(make: () => Held): { held: Held; bytes: number } {
  const before = bytesInUse();
  const held = make();
  return { held, bytes: bytesInUse() - before };
}

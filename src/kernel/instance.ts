import type * as kernel from "../../assembly/index.js";

/** The kernel's functions. In WASM the objects that they take and give are addresses, so treat them as opaque. */
export type Kernel = typeof kernel;

/** Which build of the kernel a grid runs on. */
export type BackendName = "wasm" | "ts";

/** One kernel object that the wrapper keeps alive, and the memory that is counted against it. */
export interface Claim {
  readonly handle: unknown;
  bytes: number;
}

/** One running copy of the kernel. */
export interface Instance {
  readonly name: BackendName;
  readonly kernel: Kernel;

  // Views on the kernel's arrays. They are good only until the next call into it.
  bytes(array: Uint8Array): Uint8Array;
  ints(array: Int32Array): Int32Array;
  doubles(array: Float64Array): Float64Array;

  /** Keeps an object alive until it is released, or until its owner is collected. */
  claim(owner: object, claim: Claim): void;
  reweigh(claim: Claim, bytes: number): void;
  release(claim: Claim): void;

  /** Whether the kernel has allocated anything since this was last asked. */
  hasAllocated(): boolean;
  /** Frees unclaimed objects if that is due, or if `now`. Call it only while no unclaimed handle is needed. */
  tidy(now?: boolean): void;
  /** Whether an error from the kernel means that memory ran out. */
  isOutOfMemory(error: unknown): boolean;
  /** Where a grid that holds `ownBytes` here should put new objects: here, unless others have filled it. */
  withRoom(ownBytes: number): Instance;
}

/** The error to pass on for one that came out of the kernel. `task` completes "not enough memory to". */
export function explain(instance: Instance, error: unknown, task: string): unknown {
  if (!instance.isOutOfMemory(error)) return error;
  instance.tidy(true);
  return new RangeError(`out of memory: there is not enough to ${task}. The grid is unchanged.`, { cause: error });
}

import type * as maps from "../../assembly/boundary/maps.js";
import type * as kernel from "../../assembly/index.js";

/** The kernel's functions. In WASM the objects that they take and give are addresses, so treat them as opaque. */
export type Kernel = typeof kernel;

/** The part of them that every module built from the kernel's sources has: maps and their views. */
export type MapFunctions = typeof maps;

/** Which build of the kernel a grid runs on. */
export type BackendName = "wasm" | "ts";

/** One kernel object that the wrapper keeps alive, and the memory that is counted against it. */
export interface Claim {
  readonly handle: unknown;
  bytes: number;
  /** Whether it can be worked out again, so that it may be released while its owner lives. */
  readonly isCache: boolean;
  lastUse: number;
  isReleased: boolean;
}

/** One running copy of a module. */
export interface Instance<Functions extends MapFunctions = Kernel> {
  readonly name: BackendName;
  readonly kernel: Functions;

  // Windows on the kernel's arrays. They are good only until the next call into it.
  bytes(array: Uint8Array): Uint8Array;
  shorts(array: Int16Array): Int16Array;
  ints(array: Int32Array): Int32Array;
  doubles(array: Float64Array): Float64Array;
  /** The request record, with room for this many values in its lists. */
  request(listLength: number): Float64Array;

  /** Keeps an object alive until it is released, or until its owner is collected. */
  claim(owner: object, claim: Claim): void;
  reweigh(claim: Claim, bytes: number): void;
  release(claim: Claim): void;
  /** Call when a cache of this size was released and then wanted again, so that more are kept. */
  noteRevival(bytes: number): void;

  /** Whether the kernel has allocated anything since this was last asked. */
  hasAllocated(): boolean;
  /** Frees unclaimed objects if that is due, or if `now`. Call it only while no unclaimed handle is needed. */
  collect(now?: boolean): void;
  /** Whether an error from the kernel means that memory ran out. */
  isOutOfMemory(error: unknown): boolean;
}

/** Gives the instance that a new map of this many cells is to live in. */
export type Backend<Functions extends MapFunctions = Kernel> = (cellCount: number) => Instance<Functions>;

/** The error to pass on for one that came out of the kernel. `task` completes "not enough memory to". */
export function explain(instance: Instance<MapFunctions>, error: unknown, task: string): unknown {
  if (!instance.isOutOfMemory(error)) return error;
  instance.collect(true);
  return new RangeError(`out of memory: there is not enough to ${task}. The grid is unchanged.`, { cause: error });
}

// Fixed-length arrays for JavaScript. `arrays.wasm.ts` has the same names over linear memory.

export type Bytes = Uint8Array;
export type Shorts = Int16Array;
export type Ints = Int32Array;
export type Doubles = Float64Array;

/**
 * The bytes allocated so far, in an array so that they can be read with no call. Only WASM counts them, because only
 * there must the wrapper start the collector.
 */
export function allocatedBytes(): Doubles {
  return new Float64Array(1);
}

export function newBytes(length: i32): Bytes {
  return new Uint8Array(length);
}

export function newShorts(length: i32): Shorts {
  return new Int16Array(length);
}

export function newInts(length: i32): Ints {
  return new Int32Array(length);
}

export function newDoubles(length: i32): Doubles {
  return new Float64Array(length);
}

// A resized array is a copy, at least as long as its source. What lies past the copied part is undefined.

export function resizedBytes(source: Bytes, length: i32): Bytes {
  const copy = new Uint8Array(length);
  copy.set(source);
  return copy;
}

export function resizedShorts(source: Shorts, length: i32): Shorts {
  const copy = new Int16Array(length);
  copy.set(source);
  return copy;
}

export function resizedInts(source: Ints, length: i32): Ints {
  const copy = new Int32Array(length);
  copy.set(source);
  return copy;
}

export function resizedDoubles(source: Doubles, length: i32): Doubles {
  const copy = new Float64Array(length);
  copy.set(source);
  return copy;
}

/** Counts memory that is about to be taken by objects with no arrays of their own. */
export function countAllocation(_bytes: i32): void {}

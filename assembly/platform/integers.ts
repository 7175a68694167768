// Integer versions of what `Math` returns as f64 in AssemblyScript.

export function lesser(a: i32, b: i32): i32 {
  return a < b ? a : b;
}

export function greater(a: i32, b: i32): i32 {
  return a > b ? a : b;
}

export function magnitude(a: i32): i32 {
  return Math.abs(a);
}

/** Whether a number is from 0 up to `end`, which is left out. */
export function isBelow(value: i32, end: i32): bool {
  return value >>> 0 < end;
}

/** The position of the lowest set bit. */
export function lowestBit(bits: i32): i32 {
  return 31 - Math.clz32(bits & -bits);
}

/** 1 or 0, without a branch. */
export function oneIf(condition: bool): i32 {
  return +condition;
}

/** `Math.min` for costs. They are never NaN, and ruling that out is what makes the built-in slow in WASM. */
export function cheaper(a: f64, b: f64): f64 {
  return a < b ? a : b;
}

export function dearer(a: f64, b: f64): f64 {
  return a > b ? a : b;
}

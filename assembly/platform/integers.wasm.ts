// @inline
export function lesser(a: i32, b: i32): i32 {
  return min(a, b);
}

// @inline
export function greater(a: i32, b: i32): i32 {
  return max(a, b);
}

// @inline
export function magnitude(a: i32): i32 {
  return abs(a);
}

// @inline
export function isBelow(value: i32, end: i32): bool {
  return (value as u32) < (end as u32);
}

// @inline
export function lowestBit(bits: i32): i32 {
  return ctz(bits);
}

// @inline
export function oneIf(condition: bool): i32 {
  return condition as i32;
}

// Choosing between two f64 compiles to a branch, and choosing between two lanes does not.

// @inline
export function cheaper(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(b), f64x2.splat(a)), 0);
}

// @inline
export function dearer(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(b), f64x2.splat(a)), 0);
}

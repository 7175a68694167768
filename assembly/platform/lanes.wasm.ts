import { Doubles } from "./arrays";

// @inline
export function lowestOfFour(values: Doubles, first: i32): i32 {
  const left = v128.load(changetype<usize>(values) + (first << 3));
  const right = v128.load(changetype<usize>(values) + (first << 3), 16);
  const pair = f64x2.pmin(left, right);
  const lowest = f64x2.pmin(pair, v128.shuffle<i64>(pair, pair, 1, 0));
  return first + ctz(i64x2.bitmask(f64x2.eq(left, lowest)) | (i64x2.bitmask(f64x2.eq(right, lowest)) << 2));
}

// A point in one integer. Points sort by row, then by column.

// @inline
export function pack(x: i32, y: i32): i32 {
  return (y << 16) | x;
}

// @inline
export function xOf(point: i32): i32 {
  return point & 0xffff;
}

// @inline
export function yOf(point: i32): i32 {
  return point >> 16;
}

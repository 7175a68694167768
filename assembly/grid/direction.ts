// Directions, and sets of them as bit masks. Diagonal 4 + d lies between d and the next straight one clockwise.
//   6 3 7
//   2 . 0
//   5 1 4

export const EAST: i32 = 0;
export const SOUTH: i32 = 1;
export const WEST: i32 = 2;
export const NORTH: i32 = 3;

/** The heading of a node that no step led to. */
export const NOWHERE: i32 = 8;

// @inline
export function dxOf(direction: i32): i32 {
  return ((0x8246 >> (direction << 1)) & 3) - 1;
}

// @inline
export function dyOf(direction: i32): i32 {
  return ((0x0a19 >> (direction << 1)) & 3) - 1;
}

// @inline
export function isDiagonal(direction: i32): bool {
  return direction >= 4;
}

// @inline
export function opposite(direction: i32): i32 {
  return direction ^ 2;
}

// @inline
export function signOf(value: i32): i32 {
  return (value >> 31) | ((0 - value) >>> 31);
}

/** The direction of a step, each of whose parts is -1, 0 or 1. */
// @inline
export function directionOf(dx: i32, dy: i32): i32 {
  const place = dy * 3 + dx + 4;
  return place === 8 ? 4 : (0x15082736 >> (place << 2)) & 15;
}

import { Ints } from "./arrays";

export type Word = i64;

// An unaligned load loses up to 7 of its 64 bits to the shift.
export const SPAN: i32 = 55;
export const AHEAD: Word = (((1 as Word) << SPAN) - 1) << 1;
export const BEHIND: Word = (((1 as Word) << SPAN) - 1) << (63 - SPAN);

// @inline
export function wordFrom(words: Ints, bit: i32): Word {
  return load<i64>(changetype<usize>(words) + (bit >> 3)) >>> (bit & 7);
}

// @inline
export function wordUpTo(words: Ints, bit: i32): Word {
  return load<i64>(changetype<usize>(words) + (bit >> 3) - 7) << (~bit & 7);
}

// @inline
export function trailingZeros(word: Word): i32 {
  return ctz(word) as i32;
}

// @inline
export function leadingZeros(word: Word): i32 {
  return clz(word) as i32;
}

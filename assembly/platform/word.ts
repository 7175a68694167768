// A window on a row of bits: 32 of them here, 64 in `word.wasm.ts`.
import { Ints } from "./arrays";

export type Word = i32;

/** The cells that one window adds to a scan. Its first bit is where the scan stands, and one more looks ahead. */
export const SPAN: i32 = 30;

/** Those cells in a window that was read forward, and in one that was read backward. */
export const AHEAD: Word = 0x7ffffffe;
export const BEHIND: Word = 0x7ffffffe;

/** The window whose lowest bit is `bit`. */
export function wordFrom(words: Ints, bit: i32): Word {
  const index = bit >> 5;
  return (words[index] >>> bit) | ((words[index + 1] << 1) << ~bit);
}

/** The window whose highest bit is `bit`. */
export function wordUpTo(words: Ints, bit: i32): Word {
  return wordFrom(words, bit - 31);
}

export function trailingZeros(word: Word): i32 {
  return 31 - Math.clz32(word & -word);
}

export function leadingZeros(word: Word): i32 {
  return Math.clz32(word);
}

// Scans for the next straight jump point, a word at a time. A scan returns the distance to it, or minus the number
// of free cells if a wall comes first. It may give up once it is past `horizon`, with a larger distance.
// Callers choose the direction themselves: a function for both is slower in JavaScript.
//
// Scanning east, a side opens at `o`. The scan stops at `*`: level with the opening, or one cell before it
// (`lead` 1) where corners may be cut.
//   # # o          # # o
//   > > *          > * .
import { Ints } from "../target/arrays";
import { AHEAD, BEHIND, SPAN, Word, leadingZeros, trailingZeros, wordFrom, wordUpTo } from "../target/word";

// @inline
export function scanForward(words: Ints, stride: i32, bit: i32, lead: i32, horizon: i32): i32 {
  let distance = 0;
  do {
    const above = wordFrom(words, bit + distance - stride);
    const blocked = ~wordFrom(words, bit + distance);
    const below = wordFrom(words, bit + distance + stride);
    const openings = (above & ~(above << 1)) | (below & ~(below << 1));
    const stops: Word = ((openings >> lead) | blocked) & AHEAD;
    if (stops !== 0) {
      const first = trailingZeros(stops);
      return ((blocked >> first) & 1) !== 0 ? 1 - distance - first : distance + first;
    }
    distance += SPAN;
  } while (distance <= horizon);
  return distance;
}

// @inline
export function scanBackward(words: Ints, stride: i32, bit: i32, lead: i32, horizon: i32): i32 {
  let distance = 0;
  do {
    const above = wordUpTo(words, bit - distance - stride);
    const blocked = ~wordUpTo(words, bit - distance);
    const below = wordUpTo(words, bit - distance + stride);
    const openings = (above & ~(above >> 1)) | (below & ~(below >> 1));
    const stops: Word = ((openings << lead) | blocked) & BEHIND;
    if (stops !== 0) {
      const first = leadingZeros(stops);
      return blocked << first < 0 ? 1 - distance - first : distance + first;
    }
    distance += SPAN;
  } while (distance <= horizon);
  return distance;
}

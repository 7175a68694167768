import { Ints, newInts } from "../target/arrays";
import { greater } from "../target/integers";
import { AHEAD, BEHIND, SPAN, Word, leadingZeros, trailingZeros, wordFrom, wordUpTo } from "../target/word";

// Room for a whole window before the first line and after the last.
const MARGIN: i32 = 128;

/**
 * Lines of bits, set where a cell is free. A blocked cell follows each line, and a blocked line lies on either
 * side, so scans need no edge checks.
 */
export class BitPlane {
  readonly stride: i32;
  readonly origin: i32;
  readonly words: Ints;

  constructor(length: i32, lines: i32) {
    this.stride = length + 1;
    this.origin = MARGIN + length + 1;
    this.words = newInts(((lines + 2) * (length + 1) + 2 * MARGIN) >> 5);
  }

  /** Frees every cell of a new plane. */
  open(lines: i32): void {
    const end = this.bitAt(0, lines);
    const firstWord = (this.origin + 31) >> 5;
    for (let word = firstWord; word < end >> 5; word++) this.words[word] = -1;
    for (let bit = this.origin; bit < end; bit++) {
      if (bit === firstWord << 5) bit = greater(bit, end & ~31);
      if (bit < end) this.flip(bit);
    }
    for (let line = 0; line < lines; line++) this.flip(this.bitAt(this.stride - 1, line));
  }

  // @inline
  bitAt(position: i32, line: i32): i32 {
    return this.origin + line * this.stride + position;
  }

  // @inline
  has(bit: i32): bool {
    return ((this.words[bit >> 5] >> (bit & 31)) & 1) !== 0;
  }

  // @inline
  flip(bit: i32): void {
    this.words[bit >> 5] ^= 1 << (bit & 31);
  }

  /** The 3 × 3 bits around this one, line after line. */
  // @inline
  neighborhood(bit: i32): i32 {
    const words = this.words;
    const before = wordFrom(words, bit - 1 - this.stride) as i32;
    const here = wordFrom(words, bit - 1) as i32;
    const after = wordFrom(words, bit - 1 + this.stride) as i32;
    return (before & 7) | ((here & 7) << 3) | ((after & 7) << 6);
  }

  /** How many free cells follow this bit, forward (1) or backward (-1). Counting may end once it passes `enough`. */
  // @inline
  freeRun(bit: i32, step: i32, enough: i32): i32 {
    let run = 0;
    while (run <= enough) {
      if (step > 0) {
        const blocked: Word = ~wordFrom(this.words, bit + run) & AHEAD;
        if (blocked !== 0) return run + trailingZeros(blocked) - 1;
      } else {
        const blocked: Word = ~wordUpTo(this.words, bit - run) & BEHIND;
        if (blocked !== 0) return run + leadingZeros(blocked) - 1;
      }
      run += SPAN;
    }
    return run;
  }

  /** The first free bit after this one, or any number from `end` up if there is none before `end`. */
  nextFree(bit: i32, end: i32): i32 {
    for (; bit < end; bit += SPAN) {
      const free: Word = wordFrom(this.words, bit) & AHEAD;
      if (free !== 0) return bit + trailingZeros(free);
    }
    return end;
  }
}

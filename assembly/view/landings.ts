// Where the jumps from a place land does not depend on the query, unless they cross the rows or columns of its goals
// or its overlay. So the list is kept until the next edit, and the next search to expand the place reads it and scans
// nothing. A list is what scanning would give again, so what has been kept changes no result.
import { IntList } from "../collections/int-list";
import { Ints, newInts } from "../platform/arrays";
import { greater, lesser, oneIf } from "../platform/integers";

// A record is four words and then its landings. Only its first word is negative, so no other is taken for a start.
const KEY: i32 = 0;
const SUMMARY: i32 = 1;
const EXTENT: i32 = 2;
/** The record that had its slot before, plus 1. */
const OLDER: i32 = 3;
const HEADER: i32 = 4;

// The summary has the variant, the number of landings and the steps swept, from the lowest bits up.
const VARIANT_MASK: i32 = (1 << 11) - 1;
const COUNT_SHIFT: i32 = 11;
const COUNT_MASK: i32 = (1 << 10) - 1;
const SWEPT_SHIFT: i32 = 21;

/** The extent has 7 bits for each straight direction: how far the sweeps went that way. */
const EXTENT_BITS: i32 = 7;
export const MOST_SWEPT: i32 = (1 << EXTENT_BITS) - 1;

// A landing has its heading, and its offset from the place along each axis plus BIAS.
const OFFSET_BITS: i32 = 11;
const OFFSET_MASK: i32 = (1 << OFFSET_BITS) - 1;
const BIAS: i32 = 1 << (OFFSET_BITS - 1);

/** There is room for a word a cell, within these bounds. */
const FEWEST_WORDS: i32 = 1 << 16;
const MOST_WORDS: i32 = 1 << 21;
const LONGEST_RECORD: i32 = HEADER + COUNT_MASK;
const FIRST_SLOTS: i32 = 16;
/** 2 to the 19th over the golden ratio. It spreads the variants of a place over the slots of one cache line. */
const SCATTER: i32 = 324027;

// @inline
export function landingDx(landing: i32): i32 {
  return ((landing >> 3) & OFFSET_MASK) - BIAS;
}

// @inline
export function landingDy(landing: i32): i32 {
  return (landing >> (3 + OFFSET_BITS)) - BIAS;
}

// @inline
export function landingHeading(landing: i32): i32 {
  return landing & 7;
}

/** Records of landings by place and variant, in a hash table whose slots are never cleared. */
export class Landings {
  readonly words: IntList = new IntList();
  /** Set once records outgrow their room. Jump points are then so dense that scanning is quicker than looking up. */
  isCrowded: bool = false;

  /** The words before this are records that are kept. After it may come a draft. */
  private end: i32 = 0;
  private count: i32 = 0;
  private slots: Ints = newInts(FIRST_SLOTS);
  private mask: i32 = FIRST_SLOTS - 1;
  private readonly room: i32;

  constructor(cellCount: i32) {
    this.room = lesser(greater(cellCount, FEWEST_WORDS), MOST_WORDS);
  }

  forget(): void {
    this.end = 0;
    this.count = 0;
    this.isCrowded = false;
  }

  /** A record, or -1. The variant, of 11 bits, tells apart the ways of expanding one place. */
  // @inline
  find(cell: i32, variant: i32): i32 {
    const words = this.words.items;
    let record = this.newestAt(this.slotOf(cell, variant));
    while (record >= 0 && (words[record + KEY] !== ~cell || (words[record + SUMMARY] & VARIANT_MASK) !== variant))
      record = words[record + OLDER] - 1;
    return record;
  }

  /** Starts a record that lasts until the next, unless it is kept. Call `landIf` and `noteSweep`, and then `close`. */
  // @inline
  draft(cell: i32, variant: i32): i32 {
    const words = this.words;
    const record = this.end;
    words.length = record + HEADER;
    words.reserve(0);
    words.items[record + KEY] = ~cell;
    words.items[record + SUMMARY] = variant;
    words.items[record + EXTENT] = 0;
    return record;
  }

  /** Makes room for so many calls of `landIf`. */
  // @inline
  reserve(count: i32): void {
    this.words.reserve(count);
  }

  // @inline
  landIf(condition: bool, dx: i32, dy: i32, heading: i32): void {
    const words = this.words;
    words.items[words.length] = ((((dy + BIAS) << OFFSET_BITS) | (dx + BIAS)) << 3) | heading;
    words.length += oneIf(condition);
  }

  /** A sweep went so many steps, each in both of these straight directions. */
  // @inline
  noteSweep(steps: i32, across: i32, down: i32): void {
    const words = this.words.items;
    const end = this.end;
    words[end + SUMMARY] += steps << SWEPT_SHIFT;
    words[end + EXTENT] += greater(steps - this.extent(end, across), 0) << (EXTENT_BITS * across);
    words[end + EXTENT] += greater(steps - this.extent(end, down), 0) << (EXTENT_BITS * down);
  }

  // @inline
  close(): void {
    this.words.items[this.end + SUMMARY] |= (this.words.length - this.end - HEADER) << COUNT_SHIFT;
  }

  keep(): void {
    this.isCrowded = this.words.length + LONGEST_RECORD > this.room;
    if (2 * ++this.count > this.mask) this.grow();
    this.link(this.end);
    this.end = this.words.length;
  }

  /** Where a record's landings begin and end in `words`. */
  // @inline
  first(record: i32): i32 {
    return record + HEADER;
  }

  // @inline
  after(record: i32): i32 {
    return record + HEADER + ((this.words.items[record + SUMMARY] >> COUNT_SHIFT) & COUNT_MASK);
  }

  // @inline
  swept(record: i32): i32 {
    return this.words.items[record + SUMMARY] >> SWEPT_SHIFT;
  }

  // @inline
  extent(record: i32, direction: i32): i32 {
    return (this.words.items[record + EXTENT] >> (EXTENT_BITS * direction)) & MOST_SWEPT;
  }

  bytes(): f64 {
    return this.words.bytes() + 4.0 * this.slots.length;
  }

  // @inline
  private slotOf(cell: i32, variant: i32): i32 {
    return (4 * (cell ^ (cell >> 9)) + (((variant * SCATTER) >> 15) & 15)) & this.mask;
  }

  /** A slot holds a record plus 1. One from before `forget` may name another record, which does no harm. */
  // @inline
  private newestAt(slot: i32): i32 {
    const record = this.slots[slot] - 1;
    return record >= 0 && record < this.end && this.isStart(record) ? record : -1;
  }

  // @inline
  private isStart(word: i32): bool {
    return this.words.items[word] < 0;
  }

  private link(record: i32): void {
    const words = this.words.items;
    const slot = this.slotOf(~words[record + KEY], words[record + SUMMARY] & VARIANT_MASK);
    words[record + OLDER] = this.newestAt(slot) + 1;
    this.slots[slot] = record + 1;
  }

  private grow(): void {
    this.slots = newInts(2 * this.slots.length);
    this.mask = this.slots.length - 1;
    for (let record = 0; record < this.end; record = this.after(record)) this.link(record);
  }
}

// The hashes by which a saved index knows its map. They are part of the format, in docs/index-format.md.
import type { KernelMap } from "../kernel/kernel-map.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { listOf } from "../kernel/records.js";

/** The same words hashed from two seeds. */
export type Fingerprint = readonly [number, number];

const SEEDS: Fingerprint = [1, 2];

// Odd, so that multiplying by them can be undone: 2³² over the golden ratio, and a constant of MurmurHash3.
const FIRST_MULTIPLIER = 0x9e3779b1;
const SECOND_MULTIPLIER = 0x85ebca6b;

/** Each step can be undone, so a change to any one word always changes the result. */
export function hash(words: ArrayLike<number>, state: number): number {
  for (let i = 0; i < words.length; i++) {
    state = Math.imul(state ^ words[i], FIRST_MULTIPLIER);
    state = Math.imul(state ^ (state >>> 15), SECOND_MULTIPLIER);
    state ^= state >>> 13;
  }
  return state;
}

export function hashFreeCells(map: KernelMap): Fingerprint {
  return takeIn(SEEDS, map.freeBits());
}

/** Covers all else that an index may depend on: layout, wrap, where the unit fits, prices, blocked moves and links. */
export function hashView(view: KernelView): Fingerprint {
  const { instance, outline } = view.map;
  let states = takeIn(SEEDS, [outline.shape, outline.wrap]);
  view.update();
  for (let y = 0; y < outline.height; y++) {
    const list = listOf(instance.doubles(instance.kernel.listFingerprint(view.handle, y)));
    states = takeIn(takeIn(states, [list.length]), new Int32Array(list.buffer, list.byteOffset, 2 * list.length));
  }
  return states;
}

function takeIn([first, second]: Fingerprint, words: ArrayLike<number>): Fingerprint {
  return [hash(words, first), hash(words, second)];
}

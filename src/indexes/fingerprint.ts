// The hashes by which a saved index knows its map. They are part of the format, in docs/index-format.md.
import type { KernelMap } from "../kernel/kernel-map.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { Out } from "../kernel/names.js";

/** The same words hashed from two seeds. */
export type Fingerprint = readonly [number, number];

const SEEDS: Fingerprint = [1, 2];

// Odd, so that multiplying by them can be undone: 2³² over the golden ratio, and a constant of MurmurHash3.
const FIRST_MULTIPLIER = 0x9e3779b1;
const SECOND_MULTIPLIER = 0x85ebca6b;

/** One number, and the same as two words. */
const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** Each step can be undone, so a change to any one word always changes the result. */
function mix(state: number, word: number): number {
  state = Math.imul(state ^ word, FIRST_MULTIPLIER);
  state = Math.imul(state ^ (state >>> 15), SECOND_MULTIPLIER);
  return state ^ (state >>> 13);
}

export function hash(words: Int32Array, state: number): number {
  for (let i = 0; i < words.length; i++) state = mix(state, words[i]);
  return state;
}

export function hashFreeCells(map: KernelMap): Fingerprint {
  return [hash(map.freeBits(), SEEDS[0]), hash(map.freeBits(), SEEDS[1])];
}

/** Covers all else that an index may depend on: layout, wrap, where the unit fits, prices, blocked moves and links. */
export function hashView(view: KernelView): Fingerprint {
  const { instance, outline } = view.map;
  let [first, second] = SEEDS.map((seed) => mix(mix(seed, outline.shape), outline.wrap));
  view.update();
  for (let y = 0; y < outline.height; y++) {
    const result = instance.doubles(instance.kernel.listFingerprint(view.handle, y));
    first = mix(first, result[Out.Count]);
    second = mix(second, result[Out.Count]);
    for (let at: number = Out.List, end = at + result[Out.Count]; at < end; at++) {
      double[0] = result[at];
      first = mix(mix(first, halves[0]), halves[1]);
      second = mix(mix(second, halves[0]), halves[1]);
    }
  }
  return [first, second];
}

import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Numbers from 0 up to 1, which are the same for the same seed. */
export function randomNumbers(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Rolls whole numbers from 0 up to `sides`. */
export function dice(seed) {
  const random = randomNumbers(seed);
  return (sides) => Math.floor(random() * sides);
}

/** The values for `Grid.fromArray` of a square map with this share of walls, and none in its top-left 9 × 9 cells. */
export function noise(side, share) {
  const random = randomNumbers(1);
  return new Uint8Array(side * side).map((_, at) => random() < share && (at % side >= 9 || at >= 9 * side));
}

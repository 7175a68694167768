import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Bounds } from "./space.js";
import type { Vector } from "./vector.js";

/** Seeded draws. They use no function, such as a sine, that JavaScript engines may round differently. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  /** Each `stream` of a seed is independent of the others. */
  constructor(seed: number, stream: number) {
    this.generator = xoroshiro128plus(seed);
    for (let jumps = 0; jumps <= stream; jumps++) this.generator.jump();
  }

  /** From 0 up to 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.fraction() * items.length)];
  }

  /** `length` halved from 0 to `times` times, for when the right scale is unknown. */
  halved(length: number, times: number): number {
    return length / (1 << Math.floor(this.fraction() * (times + 1)));
  }

  within({ min, max }: Bounds): Vector {
    return min.map((low, axis) => low + (max[axis] - low) * this.fraction());
  }

  /** A point at most `radius` from `center` on each axis. */
  near(center: Vector, radius: number): Vector {
    return center.map((value) => value + radius * (2 * this.fraction() - 1));
  }
}

/** Marsaglia's xorshift generator (2003). It needs only 32-bit shifts, so both backends draw the same numbers. */
export class Random {
  private state: i32;

  constructor(seed: i32) {
    // A state of 0 would stay 0, and neighboring seeds take a few rounds to part.
    this.state = seed === 0 ? 1 << 30 : seed;
    for (let round = 0; round < 8; round++) this.bits();
  }

  /** A number from 0 to 2³¹ − 1. */
  // @inline
  bits(): i32 {
    let state = this.state;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return state >>> 1;
  }

  below(limit: i32): i32 {
    return this.bits() % limit;
  }
}

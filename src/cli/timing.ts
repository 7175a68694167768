/** A result, and how long it took. */
export interface Timed<Value> {
  readonly value: Value;
  readonly milliseconds: number;
}

export function timed<Value>(work: () => Value): Timed<Value> {
  const began = performance.now();
  const value = work();
  return { value, milliseconds: performance.now() - began };
}

/**
 * The fastest of as many runs as fit in the budget, and at least one. A first run also pays for compiling the code
 * and labeling the map, which would count against whichever algorithm comes first.
 */
export function fastest<Value>(budgetMs: number, run: () => Timed<Value>): Timed<Value> {
  const began = performance.now();
  let best = run();
  while (performance.now() - began < budgetMs) {
    const next = run();
    if (next.milliseconds < best.milliseconds) best = next;
  }
  return best;
}

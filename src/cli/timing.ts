import { withProgress } from "./progress.js";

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

/**
 * Gives the answers, and the mean time of a query. Files list their queries from short to long, so they are taken in
 * strides where their order is free: that makes the estimate of the time left hold.
 */
export function timeQueries<Query, Answer>(
  label: string,
  queries: readonly Query[],
  ask: (query: Query) => Answer,
  order: "in strides" | "in order" = "in strides",
): Timed<Answer[]> {
  return withProgress(label, (onProgress) => {
    const answers = new Array<Answer>(queries.length);
    const batches = Math.ceil(Math.sqrt(queries.length));
    const [offset, stride] = order === "in order" ? [batches, 1] : [1, batches];
    let total = 0;
    let done = 0;
    for (let batch = 0; batch < batches; batch++) {
      const end = Math.min(batch * offset + batches * stride, queries.length);
      const began = performance.now();
      for (let i = batch * offset; i < end; i += stride, done++) answers[i] = ask(queries[i]);
      total += performance.now() - began;
      onProgress(done / queries.length);
    }
    return { value: answers, milliseconds: total / queries.length };
  });
}

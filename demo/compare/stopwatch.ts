/** How long one query takes. */
export interface Timing {
  readonly milliseconds: number;
  /** False while more batches are to come. */
  readonly isFinal: boolean;
}

/** Browsers round their clocks to as much as a millisecond, so quick work is timed in batches. */
const BATCH_MILLISECONDS = 5;
/** The first batches run before the browser has optimized the code, and can be a hundred times too slow. */
const BATCHES = 20;
const BUDGET_MILLISECONDS = 400;

/** Times some work by the best of many batches. Slow work gets fewer. */
export class Stopwatch {
  private batches = 0;
  private spent: number;

  /** `best` is the time of a run that has been made already. */
  constructor(
    private readonly work: () => unknown,
    private best: number,
  ) {
    this.spent = best;
    if (!this.timing.isFinal) this.best = Infinity;
  }

  get timing(): Timing {
    return { milliseconds: this.best, isFinal: this.batches >= BATCHES || this.spent >= BUDGET_MILLISECONDS };
  }

  /** Runs one more batch, if any is to come. */
  refine(): Timing {
    if (this.timing.isFinal) return this.timing;
    const began = performance.now();
    let [runs, elapsed] = [0, 0];
    for (; elapsed < BATCH_MILLISECONDS; runs++) {
      this.work();
      elapsed = performance.now() - began;
    }
    this.best = Math.min(this.best, elapsed / runs);
    this.spent += elapsed;
    this.batches++;
    return this.timing;
  }
}

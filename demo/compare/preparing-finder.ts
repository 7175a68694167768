import { algorithms, Pathfinder, type Grid } from "gridleap";
import { prepareIndex } from "gridleap/workers";
import { finderOptions, withoutIndex, type Side } from "../state/side.js";

/** How far an index has come. */
export interface Preparation {
  readonly fraction: number;
  /** Undefined until there is a pace to go by. */
  readonly secondsLeft?: number;
}

/** Edits come in bursts, and each would start the preparation again. */
const SETTLE_MILLISECONDS = 150;
const MOST_WORKERS = 4;

/** These take time in proportion to the map, which is less than starting more workers would. */
const QUICK_TO_PREPARE = ["jps+", "hpa"];

/** A finder for one state of a grid. While its index is built in other workers, an online search stands in. */
export class PreparingFinder {
  /** Undefined unless a search stands in. */
  preparation: Preparation | undefined;
  private finder: Pathfinder;
  private fault: unknown;
  private readonly aborter = new AbortController();

  constructor(
    grid: Grid,
    side: Side,
    private readonly onProgress: (preparation: Preparation) => void,
    onSettled: () => void,
  ) {
    const { algorithm, bounds } = side;
    this.finder = new Pathfinder(grid, finderOptions(side));
    if (bounds === undefined && (!algorithms[algorithm].prepares || QUICK_TO_PREPARE.includes(algorithm))) return;
    // The named finder says what it lacks more plainly than `prepareIndex` does.
    this.finder.isValid({ waypoints: [{ x: 0, y: 0 }] });
    this.finder = new Pathfinder(grid, finderOptions(withoutIndex(side)));
    this.preparation = { fraction: 0 };
    void this.prepare(grid, side)
      .catch((error: unknown) => (this.fault = error))
      .then(() => this.aborter.signal.aborted || onSettled());
  }

  /** Throws what the preparation threw, if it failed. */
  get current(): Pathfinder {
    if (this.fault !== undefined) throw this.fault;
    return this.finder;
  }

  abandon(): void {
    this.aborter.abort();
  }

  private async prepare(grid: Grid, side: Side): Promise<void> {
    const { signal } = this.aborter;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    signal.throwIfAborted();
    const options = finderOptions(side);
    const workers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS);
    // The pace counts from the first report, since starting the workers is no part of it.
    let first: { time: number; fraction: number } | undefined;
    const onProgress = (fraction: number): void => {
      first ??= { time: performance.now(), fraction };
      const pace = (fraction - first.fraction) / ((performance.now() - first.time) / 1000);
      this.preparation = { fraction, secondsLeft: pace > 0 ? (1 - fraction) / pace : undefined };
      this.onProgress(this.preparation);
    };
    const index = await prepareIndex(grid, { ...options, workers, signal, onProgress });
    signal.throwIfAborted();
    this.finder = new Pathfinder(grid, { ...options, index });
    this.preparation = undefined;
  }
}

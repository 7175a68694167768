import { algorithms, Pathfinder, type Grid, type PathfinderOptions } from "gridleap";
import { prepareIndex } from "gridleap/workers";

/** Edits come in bursts, and each would start the preparation again. */
const SETTLE_MILLISECONDS = 150;
const MOST_WORKERS = 4;

/** These take time in proportion to the map, which is less than starting more workers would. */
const QUICK_TO_PREPARE = ["jps+", "hpa"];

/** A finder for one state of a grid. While its index is built in other workers, an online search stands in. */
export class PreparingFinder {
  isStandIn = false;
  private finder: Pathfinder;
  private fault: unknown;
  private readonly aborter = new AbortController();

  constructor(
    grid: Grid,
    options: PathfinderOptions,
    private readonly onProgress: (fraction: number) => void,
    onSettled: () => void,
  ) {
    const { algorithm = "auto", bounds } = options;
    this.finder = new Pathfinder(grid, options);
    if (bounds === undefined && !algorithms[algorithm].prepares) return;
    if (bounds === undefined && QUICK_TO_PREPARE.includes(algorithm)) {
      this.finder.prepare({ onProgress });
      return;
    }
    this.finder = new Pathfinder(grid, { ...options, algorithm: "auto", bounds: undefined });
    this.isStandIn = true;
    onProgress(0);
    void this.prepare(grid, options)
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

  private async prepare(grid: Grid, options: PathfinderOptions): Promise<void> {
    const { signal } = this.aborter;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    signal.throwIfAborted();
    const workers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS);
    const index = await prepareIndex(grid, { ...options, workers, signal, onProgress: this.onProgress });
    signal.throwIfAborted();
    this.finder = new Pathfinder(grid, { ...options, index });
    this.isStandIn = false;
  }
}

import { Rule } from "../../assembly/grid/movement.js";
import type { Grid } from "../grid/grid.js";
import type { Point } from "../base/point.js";
import { checkCallback, checkOptionNames, checkSignal } from "../base/options.js";
import type { PathfinderOptions } from "../finder/finder-options.js";
import type { Path } from "../finder/path.js";
import { Pathfinder } from "../finder/pathfinder.js";
import type { QueryOptions } from "../finder/query-options.js";
import { readRequest, type Request } from "../finder/request.js";
import { checkTerrain } from "../finder/settings.js";
import { show } from "../base/show.js";
import { unpackPaths } from "./packed-paths.js";
import { packRequests } from "./packed-requests.js";
import type { Snapshot } from "./protocol.js";
import { sharePreparation, type AsyncPrepareOptions } from "./shared-preparation.js";
import { takeSnapshot } from "./snapshot.js";
import { splitOptions } from "./split-options.js";
import { ThreadPool, WORKER_OPTION_NAMES, type Task, type WorkerOptions } from "./thread-pool.js";

/** Options of `PathfinderPool.create`. */
export interface PoolOptions extends PathfinderOptions, WorkerOptions {}

/** One query of a batch: the arguments of `findPath`. */
export interface PoolQuery extends QueryOptions {
  start: Point;
  /** One goal, or several to take the cheapest of. */
  goal: Point | readonly Point[];
}

/** Options of `findPaths`. */
export interface BatchOptions {
  /** Rejects the promise with the signal's reason, and drops the queries that no worker has yet. */
  signal?: AbortSignal | undefined;
}

/** The most queries in one message, so that unpacking an answer never holds up the calling thread for long. */
const LARGEST_SHARE = 256;

/** Finds paths in worker threads. It gives the same paths as a `Pathfinder`, and sees edits made before each call. */
export class PathfinderPool {
  /** The grid that it searches. */
  readonly grid: Grid;
  /** How many workers search. */
  readonly workers: number;
  private latest: { version: number; snapshot: Snapshot } | undefined;

  private constructor(
    /** Checks the input and holds the index. It never searches. */
    private readonly finder: Pathfinder,
    private readonly threads: ThreadPool,
  ) {
    this.grid = finder.grid;
    this.workers = threads.size;
  }

  /** Starts the workers. A named algorithm that needs an index, and is given none, is prepared in them first. */
  static async create(grid: Grid, options: PoolOptions = {}): Promise<PathfinderPool> {
    const finder = new Pathfinder(grid, splitOptions(options, WORKER_OPTION_NAMES, "PathfinderPool"));
    const pool = new PathfinderPool(finder, new ThreadPool(options));
    try {
      if (finder.settings.algorithm !== "auto") await pool.prepare();
      const snapshot = pool.snapshot();
      const warmUp: Task = async (thread) =>
        void (await thread.run(snapshot, (remote) => remote.findPaths(packRequests([]))));
      await pool.threads.run(new Array<Task>(pool.workers).fill(warmUp));
      return pool;
    } catch (error) {
      await pool.close();
      throw error;
    }
  }

  /** Finds a path for each query, in their order, on the grid as it is now. One bad query refuses the whole batch. */
  async findPaths(queries: readonly PoolQuery[], options: BatchOptions = {}): Promise<Path[]> {
    if (!Array.isArray(queries)) {
      throw new TypeError(`queries is ${show(queries)}. Give an array of { start, goal }.`);
    }
    checkOptionNames(options, ["signal"], "findPaths");
    const snapshot = this.snapshot();
    const requests = Array.from(queries, (query: PoolQuery, i) => this.readQuery(query, i));
    const hasDiagonals = snapshot.settings.rule !== Rule.Never;
    const answers: Path[][] = [];
    const tasks = shareOut(requests, this.workers).map((share, i): Task => async (thread) => {
      answers[i] = unpackPaths(
        await thread.run(snapshot, (remote) => remote.findPaths(packRequests(share))),
        hasDiagonals,
      );
    });
    await this.threads.run(tasks, options.signal);
    return answers.flat();
  }

  /** Builds the index in the workers, as `finder.prepare()` does. An edit in the meantime leaves it unused. */
  async prepare(options: AsyncPrepareOptions = {}): Promise<void> {
    checkOptionNames(options, ["onProgress", "signal"], "prepare");
    checkCallback(options.onProgress, "onProgress");
    checkSignal(options.signal);
    const snapshot = this.snapshot();
    const indexer = this.finder.ownIndexer();
    // An index that follows edits is quick to make, and each worker keeps its own.
    if (indexer === undefined || indexer.isPrepared || !indexer.suits() || indexer.followsEdits) {
      options.onProgress?.(1);
      return;
    }
    const { store } = this.grid;
    const { version } = store;
    const payload = await sharePreparation(this.threads, snapshot, options);
    if (store.version !== version) return;
    indexer.load(payload);
    this.latest = undefined;
  }

  /** Stops the workers, and rejects the calls that are still pending. */
  close(): Promise<void> {
    this.latest = undefined;
    return this.threads.close();
  }

  /** Checks that the grid can be searched now, and copies it unless the last copy still holds. */
  private snapshot(): Snapshot {
    const { version, terrain } = this.grid.store;
    this.threads.checkOpen();
    checkTerrain(this.finder.settings, terrain);
    if (this.latest?.version !== version) this.latest = { version, snapshot: takeSnapshot(this.finder) };
    return this.latest.snapshot;
  }

  private readQuery(query: PoolQuery, position: number): Request {
    try {
      if (typeof query !== "object" || query === null || Array.isArray(query)) {
        throw new TypeError(`it is ${show(query)}. Give { start, goal }.`);
      }
      const { start, goal, ...options } = query;
      // Plain queries share their terms, which are then posted once.
      return readRequest(this.grid, start, goal, Object.keys(options).length > 0 ? options : undefined);
    } catch (error) {
      if (error instanceof Error) error.message = `queries[${position}]: ${error.message}`;
      throw error;
    }
  }
}

/** Shares shrink toward the end, so that the workers finish together however the costs of the queries vary. */
function shareOut(requests: readonly Request[], workers: number): Request[][] {
  const shares: Request[][] = [];
  for (let first = 0; first < requests.length;) {
    const size = Math.min(LARGEST_SHARE, Math.ceil((requests.length - first) / (4 * workers)));
    shares.push(requests.slice(first, (first += size)));
  }
  return shares;
}

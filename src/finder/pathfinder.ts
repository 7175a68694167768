import { IndexKind } from "../../assembly/prepared/kinds.js";
import { isAligned } from "../../assembly/path/line.js";
import { Grid } from "../grid/grid.js";
import { packGoals, packPoint, packPoints } from "../grid/packed.js";
import { checkPoint, type Point } from "../base/point.js";
import { checkCallback, checkOptionNames, checkSignal } from "../base/options.js";
import { readBoxes, type GoalBox } from "./indexes/bounds.js";
import { decodeIndex, encodeIndex, type IndexBytes } from "./indexes/index-file.js";
import type { Index } from "./indexes/index-resource.js";
import { Indexer } from "./indexes/indexer.js";
import { show } from "../base/show.js";
import type { PathfinderOptions } from "./finder-options.js";
import type { FlowField } from "./flow-field.js";
import { LazyField } from "./lazy-field.js";
import type { Path } from "./path.js";
import type { AsyncQueryOptions, FlowFieldOptions, QueryOptions, ReachOptions } from "./query-options.js";
import { runQuery, withQuery } from "./query.js";
import { readRequest, readTerms } from "./request.js";
import { finishInSlices } from "./scheduler.js";
import type { Search } from "./search.js";
import { checkFinderOptions, checkTerrain, resolveSettings, type Settings } from "./settings.js";
import { SteppedSearch } from "./stepped-search.js";

/** Options of `prepare`. */
export interface PrepareOptions {
  /** Called along the way with the share that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** A cell in a unit's range. */
export interface ReachableCell extends Point {
  /** The cost of the cheapest way to it. */
  cost: number;
}

/** Finds paths on one grid with one set of options. Finders are cheap: make one per unit or per query if you like. */
export class Pathfinder {
  /** The grid that it searches. */
  readonly grid: Grid;
  /** @internal */
  readonly settings: Settings;
  /** Undefined while there is no index to keep; `"auto"` has none until it is asked to prepare. */
  private indexer: Indexer | undefined;

  constructor(grid: Grid, options: PathfinderOptions = {}) {
    if (!(grid instanceof Grid)) throw new TypeError(`the grid is ${show(grid)}. Make one with Grid.fromMatrix(rows).`);
    const { terrain } = grid.store;
    checkFinderOptions(options);
    const file = options.index === undefined ? undefined : decodeIndex(terrain, options);
    if (file !== undefined) checkFinderOptions(file.options);
    this.grid = grid;
    this.settings = resolveSettings(file?.options ?? options);
    this.indexer = undefined;
    if (this.settings.algorithm !== "auto") this.ownIndexer();
    if (file !== undefined) {
      checkTerrain(this.settings, terrain);
      this.ownIndexer()!.load(file.payload);
    }
  }

  /** Whether the settings guarantee a cheapest grid path. */
  get optimal(): boolean {
    return this.settings.optimal;
  }

  /** Whether the finder has an index that matches the grid. */
  get prepared(): boolean {
    return this.indexer?.isPrepared ?? false;
  }

  /** Finds a path to a goal, or to the cheapest of several. */
  findPath(start: Point, goal: Point | readonly Point[], options?: QueryOptions): Path {
    const request = readRequest(this.grid, start, goal, options);
    const index = this.ready();
    return runQuery(this.grid.store.terrain, index, this.settings, request);
  }

  /** Starts a search to step through by hand. */
  begin(start: Point, goal: Point | readonly Point[], options?: QueryOptions): Search {
    const { store } = this.grid;
    const request = readRequest(this.grid, start, goal, options);
    store.makeRoom();
    const index = this.ready();
    return new SteppedSearch(store.terrain, index, this.settings, request);
  }

  /** Finds a path in slices of a few milliseconds, which all pending searches share, on the grid as it is now. */
  async findPathAsync(start: Point, goal: Point | readonly Point[], options: AsyncQueryOptions = {}): Promise<Path> {
    const { signal, ...queryOptions } = options;
    checkSignal(signal);
    return finishInSlices(this.begin(start, goal, queryOptions), signal);
  }

  /** Every cell that a unit can get to, the start included, cheapest first. */
  reachable(start: Point, options: ReachOptions = {}): ReachableCell[] {
    const { grid, settings } = this;
    const origin = packPoint(start, grid, "start");
    const terms = readTerms(grid, options, ["maxCost", "avoid"], "reachable");
    const { terrain } = grid.store;
    checkTerrain(settings, terrain);
    return withQuery(terrain, (query) => query.reachable(terrain, settings, origin, terms))
      .map(({ x, y, g }) => ({ x, y, cost: g }))
      .sort((a, b) => a.cost - b.cost);
  }

  /** A field that leads any number of units to the nearest goal. */
  flowField(goals: Point | readonly Point[], options: FlowFieldOptions = {}): FlowField {
    const { grid, settings } = this;
    const { avoid } = readTerms(grid, options, ["avoid"], "flowField");
    checkTerrain(settings, grid.store.terrain);
    return new LazyField(grid, settings, packGoals(goals, grid), avoid);
  }

  /** Whether the straight line between two cell centers is open. The two end cells may be blocked. */
  lineOfSight(a: Point, b: Point): boolean {
    const ends = [packPoint(a, this.grid, "a"), packPoint(b, this.grid, "b")];
    return this.canFollow(ends, ends, true);
  }

  /** Whether a stored path can still be walked. Its first cell counts as free. */
  isValid(path: { readonly waypoints: readonly Point[]; readonly anyAngle?: boolean }): boolean {
    const points = packPoints(path?.waypoints, this.grid, "path.waypoints");
    const { waypoints } = path;
    const isSlanted = ({ x, y }: Point, i: number): boolean => !isAligned(x - waypoints[i].x, y - waypoints[i].y);
    const anyAngle = path.anyAngle === true || waypoints.slice(1).some(isSlanted);
    return points.length > 0 && this.canFollow(points, [points[0]], anyAngle);
  }

  /** Builds the index that speeds up later queries. With nothing to build, it does nothing. */
  prepare(options: PrepareOptions = {}): void {
    checkOptionNames(options, ["onProgress"], "prepare");
    const { onProgress } = options;
    checkCallback(onProgress, "onProgress");
    checkTerrain(this.settings, this.grid.store.terrain);
    this.ownIndexer()?.prepare(onProgress);
  }

  /** The index as bytes, for the `index` option. They are the same from either backend. */
  saveIndex(): IndexBytes {
    checkTerrain(this.settings, this.grid.store.terrain);
    if (!this.prepared) {
      const advice =
        this.settings.plan && this.grid.store.terrain.isUniform
          ? "Call prepare() first"
          : "None suits this grid and these settings";
      throw new Error(`this ${this.settings.label} finder has no index for the grid as it is now. ${advice}.`);
    }
    const payload = this.ready()!.payload();
    return encodeIndex(this.grid.store.terrain, this.settings, payload);
  }

  /** A cell's goal-bounding boxes, by direction. With `"jps+"`, only jump points have any. */
  boundsAt(point: Point): GoalBox[] {
    checkPoint(point, this.grid, "point");
    const kind = this.settings.plan?.kind;
    if (kind !== IndexKind.BoundedJumps && kind !== IndexKind.BoundedSteps) {
      throw new Error(`boundsAt needs a finder with the bounds option, and this one is ${this.settings.label}.`);
    }
    const index = this.ready();
    if (index === undefined) throw new Error("the grid was edited since its bounds were made. Call prepare() again.");
    return readBoxes(index.boxCorners(point.x, point.y));
  }

  /** @internal */
  ownIndexer(): Indexer | undefined {
    const { plan } = this.settings;
    return (this.indexer ??= plan && new Indexer(this.grid.store, this.settings, plan));
  }

  /** Checks that the grid suits the settings, and gives the index to use. */
  private ready(): Index | undefined {
    const { indexer, settings } = this;
    checkTerrain(settings, this.grid.store.terrain);
    return indexer === undefined || (settings.algorithm === "auto" && !indexer.isPrepared)
      ? undefined
      : indexer.forQuery();
  }

  private canFollow(points: number[], occupied: number[], anyAngle: boolean): boolean {
    const { settings } = this;
    const { terrain } = this.grid.store;
    checkTerrain(settings, terrain);
    return withQuery(terrain, (query) => query.canFollow(terrain, settings, points, occupied, anyAngle));
  }
}

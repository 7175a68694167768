import { checkCallback, checkOptionNames, checkSignal } from "../base/options.js";
import type { Point } from "../base/point.js";
import { show } from "../base/show.js";
import { Grid } from "../grid/grid.js";
import { anyPoint } from "../grid/outline.js";
import { packPoint, packPoints, unpackPoint } from "../grid/packed.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { MethodId, Out, Status, safeDistance } from "../kernel/names.js";
import type { Question } from "../kernel/records.js";
import { AsyncSearch } from "./async-search.js";
import type { PathfinderOptions } from "../settings/finder-options.js";
import type { FlowField } from "./flow-field.js";
import { readBoxes, type GoalBox } from "../indexes/bounds.js";
import type { HeldIndex } from "../indexes/held-index.js";
import {
  carriedOptions,
  checkIndexFits,
  encodeIndex,
  openIndex,
  withCarried,
  type IndexBytes,
} from "../indexes/index-file.js";
import { Indexer } from "../indexes/indexer.js";
import { LazyField } from "./lazy-field.js";
import type { Path } from "./path.js";
import type {
  AsyncQueryOptions,
  FlowFieldOptions,
  Goal,
  QueryOptions,
  RangeOptions,
  ReachOptions,
} from "./query-options.js";
import { NO_CONDITIONS, packGoals, readConditions, readQuestion } from "./question.js";
import { findRange, listReachable, type Range, type ReachableCell } from "./range.js";
import { checkConditions, checkUniform, refuse } from "../settings/refusals.js";
import { finishInSlices } from "./scheduler.js";
import type { Search } from "./search.js";
import { checkFinderOptions, resolveSettings, type Settings } from "../settings/settings.js";
import { SteppedSearch } from "./stepped-search.js";
import { canFollow, courseOfPath, courseOfSight, type StoredPath } from "./walkability.js";
import { pathOf, withWorkspace } from "./workspace.js";

/** Options of `prepare`. */
export interface PrepareOptions {
  /** Called along the way with the share that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

const NO_OPTIONS: PathfinderOptions = {};
const REACH_OPTIONS = ["maxCost", "avoid", "penalties"];
const RANGE_OPTIONS = [...REACH_OPTIONS, "stopAt"];
const FIELD_OPTIONS = ["avoid", "within", "penalties"];

/** Finds paths on one grid with one set of options. Finders are cheap: make one per unit or per query if you like. */
export class Pathfinder {
  /** The grid that it searches. */
  readonly grid: Grid;
  /** @internal */
  readonly settings: Settings;
  /** @internal The options that a saved index carries. Undefined where there is nothing to prepare. */
  readonly carried: PathfinderOptions | undefined;
  /** Undefined while there is no index to keep; `"auto"` has none until it is asked to prepare. */
  private indexer: Indexer | undefined;
  private view: KernelView | undefined;

  constructor(grid: Grid, options: PathfinderOptions = NO_OPTIONS) {
    if (!(grid instanceof Grid)) throw new TypeError(`the grid is ${show(grid)}. Make one with Grid.fromMatrix(rows).`);
    void grid.store.revision;
    if (options !== NO_OPTIONS) checkFinderOptions(options);
    const file = options.index === undefined ? undefined : openIndex(options.index);
    if (file !== undefined) checkFinderOptions((options = withCarried(options, file, grid)));
    this.grid = grid;
    this.settings = resolveSettings(grid, options);
    this.carried = this.settings.plan && carriedOptions(grid, options);
    this.indexer = undefined;
    this.view = undefined;
    if (this.settings.algorithm !== "auto") this.ownIndexer();
    if (file !== undefined) {
      checkIndexFits(file, this.checkedView(), this.settings);
      this.ownIndexer()!.load(file).finish();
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
  findPath(start: Point, goal: Goal | readonly Goal[], options?: QueryOptions): Path {
    const question = this.readQuestion(start, goal, options);
    const index = this.readyIndex();
    const view = index === undefined ? this.currentView() : index.view;
    return withWorkspace(view, (workspace) =>
      pathOf(workspace.answer(view, index, this.settings, question), view, index, question),
    );
  }

  /** Starts a search to step through by hand. */
  begin(start: Point, goal: Goal | readonly Goal[], options?: QueryOptions): Search {
    const question = this.readQuestion(start, goal, options);
    const index = this.readyIndex();
    return new SteppedSearch(this.grid.store.revision.share(), index, this.settings, question, false);
  }

  /** Finds a path in slices of a few milliseconds, which all pending searches share, on the grid as it is now. */
  async findPathAsync(start: Point, goal: Goal | readonly Goal[], options: AsyncQueryOptions = {}): Promise<Path> {
    const { signal, ...queryOptions } = options;
    checkSignal(signal);
    const question = this.readQuestion(start, goal, queryOptions);
    return finishInSlices(new AsyncSearch(this.grid.store, this.indexer, this.settings, question), signal);
  }

  /** Whether there is a path from one point to the other. Once the grid's regions are known, that takes no search. */
  connected(a: Point, b: Point): boolean {
    const [start, goal] = [packPoint(a, this.grid, "a"), packPoint(b, this.grid, "b")];
    const view = this.currentView();
    const status: Status = withWorkspace(view, (workspace) => {
      const known = workspace.instance.kernel.knownConnection(view.handle, start, goal);
      if (known !== Status.Searching) return known;
      // Any path will do, so the search is a greedy one.
      const distance = safeDistance(view.movement.rule);
      const greedy = {
        ...this.settings,
        method: MethodId.Auto,
        distance,
        weight: 2,
        isSafe: false,
        fewestTurns: false,
        turnCost: 0,
      };
      return workspace.answer(view, undefined, greedy, { start, goals: [goal, goal], conditions: NO_CONDITIONS })[
        Out.Status
      ];
    });
    return status === Status.Found;
  }

  /** Every cell that a unit can get to, the start included, cheapest first. */
  reachable(start: Point, options: ReachOptions = {}): ReachableCell[] {
    const question = this.readFlood(start, options, REACH_OPTIONS, "reachable");
    return listReachable(this.currentView(), question);
  }

  /** A unit's movement range from one flood, with the cost and the path to each of its cells. */
  range(start: Point, options: RangeOptions = {}): Range {
    const question = this.readFlood(start, options, RANGE_OPTIONS, "range");
    const stops = options.stopAt === undefined ? [] : packPoints(options.stopAt, this.grid, "stopAt");
    return findRange(this.currentView(), question, stops);
  }

  /** A field that leads any number of units to the nearest goal. */
  flowField(goals: Goal | readonly Goal[], options: FlowFieldOptions = {}): FlowField {
    const { grid, settings } = this;
    refuse(settings.clashes, "flowField");
    const conditions = readConditions(grid, options, FIELD_OPTIONS, "flowField");
    void grid.store.revision;
    return new LazyField(grid, settings, packGoals(goals, grid), conditions);
  }

  /** The place nearest in a straight line to a point where this finder's unit fits; `undefined` if there is none. */
  nearestFree(point: Point): Point | undefined {
    const { x, y } = anyPoint(point, this.grid.store.map.outline);
    const view = this.currentView();
    const nearest = withWorkspace(view, ({ instance }) => instance.kernel.nearestFreePlace(view.handle, x, y));
    return nearest < 0 ? undefined : unpackPoint(nearest);
  }

  /** Whether the straight line between two cell centers is open. The two end cells may be blocked. */
  lineOfSight(a: Point, b: Point): boolean {
    const course = courseOfSight(a, b, this.grid);
    return canFollow(this.currentView(), course);
  }

  /** Whether a stored path can still be walked. Its first cell counts as free. */
  isValid(path: StoredPath): boolean {
    const course = courseOfPath(path, this.grid);
    return canFollow(this.currentView(), course);
  }

  /** Builds the index that speeds up later queries. With nothing to build, it does nothing. */
  prepare(options: PrepareOptions = {}): void {
    checkOptionNames(options, ["onProgress"], "prepare");
    const { onProgress } = options;
    checkCallback(onProgress, "onProgress");
    this.checkedView();
    this.ownIndexer()?.prepare(onProgress);
  }

  /** The index as bytes, for the `index` option. They are the same from either backend. */
  saveIndex(): IndexBytes {
    const view = this.checkedView();
    if (!this.prepared) {
      const advice =
        this.settings.plan && !this.ownIndexer()!.refusal()
          ? "Call prepare() first"
          : "None suits this grid and these settings";
      throw new Error(`this ${this.settings.label} finder has no index for the grid as it is now. ${advice}.`);
    }
    return encodeIndex(view, this.carried!, this.readyIndex()!.saved());
  }

  /** A cell's goal-bounding boxes, by direction. With `"jps+"`, only jump points have any. */
  boundsAt(point: Point): GoalBox[] {
    const packed = packPoint(point, this.grid, "point");
    if (this.carried?.bounds === undefined) {
      throw new Error(`boundsAt needs a finder with the bounds option, and this one is ${this.settings.label}.`);
    }
    const index = this.readyIndex();
    if (index === undefined) throw new Error("the grid was edited since its bounds were made. Call prepare() again.");
    return readBoxes(index.boxCorners(packed));
  }

  /** @internal */
  ownIndexer(): Indexer | undefined {
    const { plan } = this.settings;
    return (this.indexer ??= plan && new Indexer(this.grid.store, this.settings, plan));
  }

  /** @internal */
  readQuestion(start: Point, goal: Goal | readonly Goal[], options: QueryOptions | undefined): Question {
    const question = readQuestion(this.grid, start, goal, options);
    if (options !== undefined) checkConditions(this.settings.clashes, question.conditions);
    return question;
  }

  /** @internal Throws unless the grid suits the algorithm as it is now. */
  checkedView(): KernelView {
    const view = this.currentView();
    if (this.settings.needsUniform) checkUniform(this.settings.label, view);
    return view;
  }

  private currentView(): KernelView {
    const { map } = this.grid.store;
    return this.view?.isKept && this.view.isOf(map) ? this.view : (this.view = map.view(this.settings.movement));
  }

  /** Checks that the grid suits the settings, and gives the index to use. */
  private readyIndex(): HeldIndex | undefined {
    if (this.settings.needsUniform) this.checkedView();
    return this.indexer?.forQuery();
  }

  private readFlood(
    start: Point,
    options: ReachOptions,
    names: readonly string[],
    owner: "range" | "reachable",
  ): Question {
    refuse(this.settings.clashes, owner);
    return {
      start: packPoint(start, this.grid, "start"),
      goals: [],
      conditions: readConditions(this.grid, options, names, owner),
    };
  }
}

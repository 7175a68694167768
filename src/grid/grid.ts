import { directionOf } from "../../assembly/grid/direction.js";
import type { Instance } from "../kernel/instance.js";
import { pureInstance } from "../kernel/pure.js";
import { checkChoice, checkFlag, checkOptionNames } from "../base/options.js";
import { show } from "../base/show.js";
import { badCost, checkSize, isCost } from "../base/limits.js";
import { unpackPoint } from "./packed.js";
import { checkCell, checkPoint, type Point, type Rectangle } from "../base/point.js";
import { arraySource, letterSource, matrixSource, type Source } from "./sources.js";
import { Store } from "./store.js";
import { Terrain, type TerrainData } from "./terrain.js";

/** Options of every way to make a grid. */
export interface GridOptions {
  /** Where searches run. `"auto"`, the default, is WebAssembly wherever that can run. Results are the same. */
  backend?: "auto" | "wasm" | "ts";
}

/** Options of `Grid.fromMatrix` and `Grid.fromArray`. */
export interface ValueOptions<Value> extends GridOptions {
  /** Gives each value's cost, or `Infinity` for blocked. Without it, 0 or `false` is free and 1 or `true` blocked. */
  cost?: (value: Value) => number;
}

/** Options of `Grid.fromRows`. */
export interface RowOptions extends GridOptions {
  /** The costs of further characters, such as `{ "~": 3 }`. */
  legend?: Readonly<Record<string, number>>;
}

/** A map of cells, each blocked or with a cost. Searches never change it, and every finder sees its edits. */
export class Grid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** Whether searches on it run as WebAssembly or as plain JavaScript. */
  readonly backend: "wasm" | "ts";
  /** @internal */
  readonly store: Store;

  /** Makes a grid whose cells are all free. */
  constructor(width: number, height: number, options?: GridOptions);
  /** @internal */
  constructor(terrain: Terrain);
  constructor(first: number | Terrain, height = NaN, options: GridOptions = {}) {
    if (!(first instanceof Terrain)) {
      checkSize(first, height);
      first = Terrain.open(new.target.instanceFor(options, "a grid"), { width: first, height });
    }
    this.width = first.width;
    this.height = first.height;
    this.backend = first.instance.name;
    this.store = new Store(first);
  }

  /** Makes a grid from `rows[y][x]`. */
  static fromMatrix<Value>(rows: ArrayLike<ArrayLike<Value>>, options: ValueOptions<Value> = {}): Grid {
    return this.fromSource(this.instanceFor(options, "fromMatrix", "cost"), matrixSource(rows, options.cost));
  }

  /** Makes a grid from a flat or typed array, row after row. */
  static fromArray<Value>(values: ArrayLike<Value>, width: number, options: ValueOptions<Value> = {}): Grid {
    return this.fromSource(this.instanceFor(options, "fromArray", "cost"), arraySource(values, width, options.cost));
  }

  /** Makes a grid from strings, in which `.` and `-` are free and `#` and `X` blocked. */
  static fromRows(rows: readonly string[], options: RowOptions = {}): Grid {
    return this.fromSource(this.instanceFor(options, "fromRows", "legend"), letterSource(rows, options.legend));
  }

  /** @internal Makes a grid from `store.terrain.toData()`. */
  static fromData(data: TerrainData, options: GridOptions = {}): Grid {
    return new this(Terrain.fromData(this.instanceFor(options, "a grid"), () => data));
  }

  /** @internal */
  protected static pickInstance(backend: GridOptions["backend"]): Instance {
    if (backend === "wasm") throw new Error(`gridleap/pure has no backend "wasm". Import "gridleap" for that.`);
    return pureInstance;
  }

  /** @internal */
  private static instanceFor(options: GridOptions, owner: string, ...ownOptions: string[]): Instance {
    checkOptionNames(options, [...ownOptions, "backend"], owner);
    const { backend = "auto" } = options;
    checkChoice(backend, ["auto", "wasm", "ts"], "backend");
    return this.pickInstance(backend);
  }

  /** @internal */
  private static fromSource(instance: Instance, source: Source): Grid {
    return new this(Terrain.fromRows(instance, source, source.readRow));
  }

  /** Whether any move is blocked by `setMoveBlocked`. */
  get hasBlockedMoves(): boolean {
    return this.store.terrain.hasBlockedMoves;
  }

  /** Whether a cell is blocked. All cells outside the grid are. */
  isBlocked(x: number, y: number): boolean {
    const { instance, handle } = this.store.terrain;
    const isOutside = x < 0 || y < 0 || x >= this.width || y >= this.height;
    if (isOutside && Number.isInteger(x) && Number.isInteger(y)) return true;
    checkCell(x, y, this, "cell");
    return instance.kernel.getCost(handle, x, y) === Infinity;
  }

  /** Blocks a cell, or opens it again with its last finite cost. */
  setBlocked(x: number, y: number, blocked = true): void {
    checkCell(x, y, this, "cell");
    checkFlag(blocked, "blocked");
    if (this.isBlocked(x, y) !== blocked) this.write(x, y, x, y, !blocked, Infinity);
  }

  /** What it costs to enter a cell, per unit of length; `Infinity` if it is blocked. */
  getCost(x: number, y: number): number {
    const { instance, handle } = this.store.terrain;
    checkCell(x, y, this, "cell");
    return instance.kernel.getCost(handle, x, y);
  }

  /** Sets a cell's cost, from 0 to a million. `Infinity` blocks the cell, and a finite cost opens it. */
  setCost(x: number, y: number, cost: number): void {
    const before = this.getCost(x, y);
    if (!isCost(cost)) throw badCost(cost, `cell (${x}, ${y})`);
    if (cost !== before) this.write(x, y, x, y, cost < Infinity, cost);
  }

  /** Sets the cost of every cell in a rectangle, which must lie inside the grid. */
  fill(area: Rectangle, cost: number): void {
    checkPoint(area, this, "the area's corner");
    const { x, y, width, height } = area;
    const isWhole = Number.isInteger(width) && Number.isInteger(height) && width >= 0 && height >= 0;
    if (!isWhole || x + width > this.width || y + height > this.height) {
      throw new RangeError(
        `an area of ${show(width)} × ${show(height)} at (${x}, ${y}) does not fit the ${this.width} × ${this.height} grid.`,
      );
    }
    if (!isCost(cost)) throw badCost(cost, "the area");
    this.write(x, y, x + width - 1, y + height - 1, cost < Infinity, cost);
  }

  /** Whether the move between two cells that share a side is blocked, in this direction. */
  isMoveBlocked(from: Point, to: Point): boolean {
    const { instance, handle } = this.store.terrain;
    const direction = this.directionBetween(from, to);
    return Boolean(instance.kernel.isMoveBlocked(handle, from.x, from.y, direction));
  }

  /** Blocks one direction between two cells that share a side. Block both for a thin wall. */
  setMoveBlocked(from: Point, to: Point, blocked = true): void {
    const direction = this.directionBetween(from, to);
    checkFlag(blocked, "blocked");
    this.store.edit(({ instance, handle }) =>
      instance.kernel.setMoveBlocked(handle, from.x, from.y, direction, blocked),
    );
  }

  /** The free cell nearest to a point in a straight line, or `undefined` if no cell is free. */
  nearestFree(point: Point): Point | undefined {
    const { instance, handle } = this.store.terrain;
    checkPoint(point, this, "point");
    const nearest = instance.kernel.nearestFree(handle, point.x, point.y);
    return nearest < 0 ? undefined : unpackPoint(nearest);
  }

  /** An independent copy. It takes no time or memory until one of the two is edited. */
  clone(): Grid {
    return new (this.constructor as typeof Grid)(this.store.terrain.retain());
  }

  /** Frees the grid's memory now, and ends its use. Grids that are just dropped are freed too. */
  dispose(): void {
    this.store.dispose();
  }

  private write(left: number, top: number, right: number, bottom: number, free: boolean, cost: number): void {
    // Adding 0 turns a cost of -0 into 0.
    this.store.edit(({ instance, handle }) => instance.kernel.fill(handle, left, top, right, bottom, free, cost + 0));
  }

  private directionBetween(from: Point, to: Point): number {
    checkPoint(from, this, "from");
    checkPoint(to, this, "to");
    if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) !== 1) {
      throw new RangeError(`(${from.x}, ${from.y}) and (${to.x}, ${to.y}) do not share a side, so no move joins them.`);
    }
    return directionOf(to.x - from.x, to.y - from.y);
  }
}

// Finders are functions, as the original's are, and not classes: programs call `JumpPointFinder()` without `new`, and
// lend both a constructor and its `findPath` to objects of their own. So `findPath` reads only the public fields.
import { show } from "../base/show.js";
import type { DiagonalMovement } from "./diagonal-movement.js";
import type { FinderOptions } from "./finder-options.js";
import type { Grid, GridLike } from "./grid.js";
import type { HeuristicFunction } from "./heuristic.js";
import { numeric } from "./numeric.js";
import type { Plan } from "./plan.js";
import { findRoute } from "./route.js";

/** Whatever finds paths. */
export interface Finder {
  /** Every cell from the start to the end as `[x, y]`, or `[]` if there is no path. The grid stays as it was. */
  findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): number[][];
}

/**
 * Any of the ready finders. As in `@types/pathfinding`, one may stand for another, and for its own constructor.
 * The fields are read at each query, so they may be changed; each finder ignores those that it has no use for.
 */
export interface ReadyFinder extends Finder {
  // eslint-disable-next-line @typescript-eslint/no-misused-new -- one type for the constructor and what it makes
  new (options?: FinderOptions): ReadyFinder;
  (options?: FinderOptions): ReadyFinder;

  /** As it was given; `diagonalMovement` is what counts. */
  allowDiagonal: boolean | undefined;
  /** As it was given; `diagonalMovement` is what counts. */
  dontCrossCorners: boolean | undefined;
  /** When a unit may step diagonally. */
  diagonalMovement: DiagonalMovement;
  /** Estimates the distance to the goal. */
  heuristic: HeuristicFunction;
  /** Multiplies the heuristic. */
  weight: number;
  /** The seconds after which a search that calls your code gives `[]`. */
  timeLimit: number;
  /** Has no effect. */
  trackRecursion: boolean;
  /** Has no effect. */
  trackJumpRecursion: boolean;

  /** Every cell from the start to the end as `[x, y]`, or `[]` if there is no path. The grid stays as it was. */
  findPath(startX: number, startY: number, endX: number, endY: number, grid: GridLike): number[][];
}

/** What tells one kind of finder from another. */
export interface FinderKind {
  /** Sets the fields of a new finder. */
  setUp: (finder: ReadyFinder, options: FinderOptions) => void;
  /** What a finder with these fields asks of a search. */
  plan: (finder: ReadyFinder) => Plan;
}

/** The constructor of a kind of finder. Its finders are instances of `parent` too. */
export function defineFinder(name: string, { setUp, plan }: FinderKind, parent?: ReadyFinder): ReadyFinder {
  function construct(this: object | undefined, options?: FinderOptions): object {
    // Unknown names are let through, unlike elsewhere: subclasses hand their own options to this constructor.
    if (options && typeof options !== "object") {
      throw new TypeError(`the options of a finder are ${show(options)}. Give an object.`);
    }
    // In `PF.JumpPointFinder()`, `this` is the module and not a finder in the making.
    const isPlainCall = !(this instanceof construct) && (!this || Object.values(this).includes(construct));
    const finder = (isPlainCall ? Object.create(prototype) : this) as ReadyFinder;
    setUp(finder, options || {});
    return finder;
  }
  const prototype = construct.prototype as ReadyFinder;
  prototype.findPath = function (startX, startY, endX, endY, grid): number[][] {
    const start = { x: numeric(startX), y: numeric(startY) };
    return findRoute(grid, start, { x: numeric(endX), y: numeric(endY) }, plan(this));
  };
  if (parent) Object.setPrototypeOf(prototype, parent.prototype as object);
  return Object.defineProperty(construct, "name", { value: name }) as unknown as ReadyFinder;
}

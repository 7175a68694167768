import { checkOptionNames } from "../base/options.js";
import type { Point } from "../base/point.js";
import { show } from "../base/show.js";
import type { Pathfinder } from "../finder/pathfinder.js";
import { packPoint, unpackPoint } from "../grid/packed.js";
import { packGoal } from "./goal.js";
import { checkFinder, checkSeed } from "./checks.js";
import { KernelTraffic } from "./kernel-traffic.js";

/** Options of `Traffic`. */
export interface TrafficOptions {
  /** Decides between moves that are equally good. The same seed and calls give the same moves. 1 by default. */
  seed?: number;
}

/** A unit in `Traffic`. */
export interface TrafficUnit {
  /** Where it stands. */
  readonly position: Point;
  /** Where it is going. It may be set at any time; `undefined` makes the unit idle. */
  goal: Point | undefined;
  /** Whether the last step left it on its goal, or in the crowd around a goal that it shares. */
  readonly arrived: boolean;
}

const NO_GOAL = -1;

class Unit implements TrafficUnit {
  target = NO_GOAL;
  arrived = false;

  constructor(
    private readonly traffic: Traffic,
    readonly id: number,
    public point: number,
  ) {}

  get position(): Point {
    return unpackPoint(this.point);
  }

  get goal(): Point | undefined {
    return this.target === NO_GOAL ? undefined : Object.freeze(unpackPoint(this.target));
  }

  set goal(goal: Point | undefined) {
    this.traffic.redirect(this, goal);
  }
}

/** Moves units a tick at a time so that no two ever collide, while they come and go and the grid is edited. */
export class Traffic {
  private readonly members = new Set<Unit>();
  private held: KernelTraffic | undefined;

  /** The finder gives the grid and the way of moving. */
  constructor(
    private readonly finder: Pathfinder,
    options: TrafficOptions = {},
  ) {
    checkFinder(finder, "Traffic");
    checkOptionNames(options, ["seed"], "Traffic");
    const { seed = 1 } = options;
    checkSeed(seed);
    this.held = new KernelTraffic(finder, seed);
  }

  /** The units, in the order in which they were added. */
  get units(): TrafficUnit[] {
    return [...this.members];
  }

  /** Puts a unit on a cell where no other stands. Without a goal it is idle. */
  add(start: Point, goal?: Point): TrafficUnit {
    const point = packPoint(start, this.finder.grid, "start");
    this.targetOf(goal);
    if (this.inKernel.call((kernel, handle) => kernel.isOccupied(handle, point))) {
      const other = [...this.members].findIndex((unit) => unit.point === point);
      throw new RangeError(
        `start (${start.x}, ${start.y}) is where units[${other}] stands, and a cell holds one unit.`,
      );
    }
    const unit = new Unit(
      this,
      this.inKernel.call((kernel, handle) => kernel.addUnit(handle, point)),
      point,
    );
    this.members.add(unit);
    unit.goal = goal;
    return unit;
  }

  /** Takes a unit out, which frees its cell at once. */
  remove(unit: TrafficUnit): void {
    this.checkMember(unit);
    this.inKernel.call((kernel, handle) => kernel.removeUnit(handle, unit.id));
    this.members.delete(unit);
  }

  /** Makes every unit take one step or wait. */
  step(): void {
    const report = this.inKernel.step();
    for (const unit of this.members) {
      unit.point = report[unit.id] >>> 1;
      unit.arrived = (report[unit.id] & 1) === 1;
    }
  }

  /** Frees its memory now, and ends its use. One that is just dropped is freed too. */
  dispose(): void {
    this.held?.release();
    this.held = undefined;
  }

  /** @internal */
  redirect(unit: TrafficUnit, goal: Point | undefined): void {
    this.checkMember(unit);
    const target = this.targetOf(goal);
    if (target === unit.target) return;
    this.inKernel.call((kernel, handle) => kernel.setGoal(handle, unit.id, target));
    unit.target = target;
    unit.arrived = false;
  }

  private get inKernel(): KernelTraffic {
    if (this.held === undefined) throw new Error("the traffic was used after dispose(). Make a new one.");
    return this.held;
  }

  private targetOf(goal: Point | undefined): number {
    return goal === undefined ? NO_GOAL : packGoal(goal, this.finder.grid, "goal");
  }

  private checkMember(unit: TrafficUnit): asserts unit is Unit {
    if (this.members.has(unit as Unit)) return;
    if (!(unit instanceof Unit)) throw new TypeError(`the unit is ${show(unit)}. Give one that traffic.add returned.`);
    const { x, y } = unit.position;
    throw new Error(`the unit at (${x}, ${y}) was removed, or belongs to another Traffic.`);
  }
}

import { IntList } from "../collections/int-list";
import { Distances } from "./distances";
import { Graph, Marks, NONE } from "./graph";

/** One unit, in the middle of a tick. */
export class Unit {
  /** Where it will be after the tick, or NONE while that is open. */
  next: i32 = NONE;
  /** The way to its goal. Without one, it goes wherever it is least in the way. */
  route: Distances | null = null;
  /** Whether it stays where it is unless it is pushed. */
  isResting: bool = false;
  /** Whether it rests in the crowd around a shared goal. */
  isGathered: bool = false;
  /** If so, a bit for each of its arcs that leads toward a gap in the crowd. */
  towardGap: i32 = 0;
  /** Whether it has rested at its present goal, even if it was pushed aside since. */
  hasSettled: bool = false;
  /** Whether it is to move back in the order once, behind all that are under way. */
  givesWay: bool = false;

  constructor(
    public id: i32,
    public at: i32,
  ) {}
}

/** Units on a graph: who stands where, and who has claimed which vertex for the next tick. */
export class Fleet {
  readonly units: Unit[] = [];
  readonly standing: Marks;
  readonly claimed: Marks;
  private readonly waiting: IntList = new IntList();
  private readonly yielding: IntList = new IntList();

  constructor(public graph: Graph) {
    this.standing = graph.newMarks();
    this.claimed = graph.newMarks();
  }

  // @inline
  unitOn(vertex: i32): Unit | null {
    const id = this.standing.of[vertex];
    return id === NONE ? null : this.units[id];
  }

  /** Whether a unit can go to a vertex without meeting, swapping with or crossing one that has chosen already. */
  // @inline
  canClaim(unit: Unit, vertex: i32): bool {
    if (this.claimed.of[vertex] !== NONE || this.isMoving(vertex, unit.at)) return false;
    return !this.graph.isDiagonal(unit.at, vertex) || !this.isCrossed(unit.at, vertex);
  }

  // @inline
  claim(unit: Unit, vertex: i32): void {
    this.claimed.of[vertex] = unit.id;
    unit.next = vertex;
  }

  /** Withdraws every claim. */
  release(): void {
    for (let id = 0; id < this.units.length; id++) {
      const unit = this.units[id];
      if (unit.next !== NONE) this.claimed.of[unit.next] = NONE;
      unit.next = NONE;
    }
  }

  /** Takes a unit off its vertex, unless another has been put there since, and puts it on this one. */
  // @inline
  place(unit: Unit, vertex: i32): void {
    const standing = this.standing.of;
    if (standing[unit.at] === unit.id) standing[unit.at] = NONE;
    standing[vertex] = unit.id;
    unit.at = vertex;
  }

  /**
   * Moves the resting units to the back of a list of ids. Done each tick, this keeps the list in PIBT's order of
   * priority, in which the unit that has been under way longest goes first.
   */
  demoteResting(order: IntList): void {
    const waiting = this.waiting;
    const yielding = this.yielding;
    const count = order.length;
    waiting.clear();
    yielding.clear();
    order.clear();
    for (let i = 0; i < count; i++) {
      const id = order.items[i];
      const unit = this.units[id];
      if (unit.isResting) waiting.push(id);
      else if (unit.givesWay) yielding.push(id);
      else order.push(id);
      unit.givesWay = false;
    }
    for (let i = 0; i < yielding.length; i++) order.push(yielding.items[i]);
    for (let i = 0; i < waiting.length; i++) order.push(waiting.items[i]);
  }

  // @inline
  private isMoving(from: i32, to: i32): bool {
    const unit = this.unitOn(from);
    return unit !== null && unit.next === to;
  }

  private isCrossed(from: i32, to: i32): bool {
    const one = this.graph.beside(from, to);
    const other = this.graph.beside(to, from);
    return this.isMoving(one, other) || this.isMoving(other, one);
  }
}

// Pohl, "Bi-directional Search", Machine Intelligence 6, 1971. Both estimates must be consistent.
import { Route } from "../path/route";
import { Progress, Search } from "./search";

/** Two searches that run toward each other. The first meeting need not be the best, so they go on until it is. */
export class Meeting {
  private cost: f64 = Infinity;
  private forwardNode: i32 = -1;
  private backwardNode: i32 = -1;
  private needsBoth: bool = false;

  constructor(
    readonly forward: Search,
    readonly backward: Search,
  ) {}

  /**
   * Where either side could finish alone, one side's open nodes prove a meeting the best.
   * In a hierarchy each sees only half of a path, so it `needsBoth`.
   */
  begin(needsBoth: bool): void {
    this.needsBoth = needsBoth;
    this.cost = Infinity;
    this.forward.begin(false);
    this.backward.begin(false);
  }

  /** The side whose turn it is, or null when the search is over. */
  nextSide(): Search | null {
    const forward = this.forward;
    const backward = this.backward;
    const forwardIsDone = this.isDone(forward);
    const backwardIsDone = this.isDone(backward);
    if (this.needsBoth ? forwardIsDone && backwardIsDone : forwardIsDone || backwardIsDone) return null;
    return backwardIsDone || (!forwardIsDone && forward.expanded <= backward.expanded) ? forward : backward;
  }

  run(budget: i32): Progress {
    for (let side = this.nextSide(); side !== null; side = this.nextSide()) {
      if (budget-- === 0) return Progress.Paused;
      this.meetAt(side, side.next);
      side.run(1);
    }
    return this.cost < Infinity ? Progress.Found : Progress.Exhausted;
  }

  trace(route: Route): void {
    this.forward.traceTo(this.forwardNode, route);
    this.backward.traceFrom(this.backwardNode, route);
  }

  // @inline
  private isDone(side: Search): bool {
    return side.next < 0 || side.open.heap.priority >= this.cost;
  }

  private meetAt(side: Search, node: i32): void {
    const other = side.backward ? this.forward : this.backward;
    const twin = other.nodes.find(side.nodes.keys[node]);
    if (twin < 0) return;
    const cost = side.nodes.g[node] + other.nodes.g[twin];
    if (cost >= this.cost || cost > side.limit) return;
    this.cost = cost;
    this.forwardNode = side.backward ? twin : node;
    this.backwardNode = side.backward ? node : twin;
    side.limit = cost;
    other.limit = cost;
  }
}

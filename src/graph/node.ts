import type { Key } from "./problem.js";

/** One way of reaching a state. A cheaper way is a new node, so `g` is always the cost of the chain of parents. */
export class SearchNode<State> {
  /** The number of steps from the start. */
  readonly depth: number;
  /** Whether the node waits in a frontier. */
  open = false;
  /** Where the node is in a heap that has the best node on top, and in one that has the worst. */
  bestSlot = 0;
  worstSlot = 0;

  constructor(
    readonly state: State,
    readonly key: Key,
    readonly parent: SearchNode<State> | undefined,
    readonly g: number,
    readonly h: number,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }
}

/** How an algorithm ranks nodes; lowest goes first. */
export type Priority = (node: SearchNode<unknown>) => number;

/** Each addition may be off by 2⁻⁵³ of the sum. This allows for 32 such errors that all fall the same way. */
const ROUNDING = 2 ** -48;

/** Whether cost `a` is below `b` by more than rounding. The same steps added in another order must tie. */
export function isBelow(a: number, b: number): boolean {
  return a < b * (1 - ROUNDING);
}

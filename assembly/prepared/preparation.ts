import { IntList } from "../int-list";

/**
 * The work of making an index's payload, in steps of some milliseconds. The index is then loaded from that
 * payload, just as from a saved one.
 */
export abstract class Preparation {
  readonly payload: IntList = new IntList();

  /** Does a little more, and returns the share that is done: 1 only at the end. */
  abstract step(): f64;
}

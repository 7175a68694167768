import { Index } from "../indexes/contract/index";
import { Boxes } from "../map/boxes";
import { MethodId } from "../methods/method";
import { Tuning } from "../search/engine";
import { Overlay } from "../view/overlay";

/** What a query is asked. */
export class Request {
  /** The online method. An index, where there is one and it serves the query, is used in its place. */
  method: MethodId = MethodId.Auto;
  index: Index | null = null;
  readonly tuning: Tuning = new Tuning();
  /** Whether the tuning never overestimates. */
  isSafe: bool = true;
  fewestTurns: bool = false;
  turnCost: f64 = 0;

  start: i32 = 0;
  readonly goals: Boxes = new Boxes();
  /** -1 if the unit must be placed on a goal. */
  within: i32 = -1;
  readonly overlay: Overlay = new Overlay();
  closest: bool = false;
  smooth: bool = false;
  maxCost: f64 = Infinity;
  maxExpansions: f64 = Infinity;
}

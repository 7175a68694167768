import { IntList } from "../int-list";
import { Index } from "../prepared/index-base";
import { Method, Tuning } from "./engine";

/** What a query is asked, apart from its space and the cells to avoid. */
export class Request {
  /** The online method. An index, where there is one and it serves the query, is used in its place. */
  method: Method = Method.Jps;
  index: Index | null = null;
  readonly tuning: Tuning = new Tuning();
  /** Whether the method and its tuning find a cheapest path, so that finding none proves something. */
  exact: bool = true;
  fewestTurns: bool = false;

  start: i32 = 0;
  readonly goals: IntList = new IntList();
  /** -1 if the unit must be placed on a goal. */
  within: i32 = -1;
  closest: bool = false;
  smooth: bool = false;
  maxCost: f64 = Infinity;
  maxExpansions: f64 = Infinity;
}

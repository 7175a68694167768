import { EditLog } from "../grid/edit-log";
import { Patch } from "../grid/patch";
import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { Terrain } from "../grid/terrain";
import { Route } from "../path/route";
import { Expander } from "../search/expander";
import { Ints, newInts } from "../target/arrays";

/** An expander that draws on something computed ahead. It answers queries with one goal cell. */
export abstract class Index extends Expander {
  /** What is saved of it. Empty if building it again is as quick as reading it. */
  payload: Ints = newInts(0);
  /** Whether it is searched from both ends. */
  twoWay: bool = false;
  /** Whether it must be told that the goal can be reached. */
  needsRegions: bool = false;
  /** Whether its paths are cheapest ones, so that finding none proves something. */
  exact: bool = true;

  constructor(public space: Space) {
    super();
  }

  abstract bytes(): f64;

  /** Whether it still describes the board as this query sees it. */
  serves(space: Space, patch: Patch): bool {
    return patch.flips.length === 0 && space.isUniform();
  }

  /** Improves a route that it has found. */
  refine(_space: Space, _route: Route): void {}
}

/** An index that follows edits. */
export abstract class RepairableIndex extends Index {
  protected log: EditLog | null = null;
  protected seen: i32 = 0;

  /** A copy that can be repaired while a search is still reading this one. */
  abstract fork(): RepairableIndex;

  /** Takes note that a rectangle of cells has changed. */
  protected abstract invalidate(left: i32, top: i32, right: i32, bottom: i32): void;

  /** Brings all that was invalidated up to date. */
  protected abstract mend(): void;

  repair(terrain: Terrain): void {
    const space = this.space;
    const size = space.board.agentSize;
    space.configure(terrain, space.rule, size, space.diagonalCost);
    const log = terrain.editLog();
    if (log === this.log && log.remembers(this.seen)) {
      for (let edit = this.seen; edit !== log.count; edit = (edit + 1) | 0) {
        const first = log.topLeft(edit);
        const last = log.bottomRight(edit);
        this.invalidate(xOf(first) - size + 1, yOf(first) - size + 1, xOf(last), yOf(last));
      }
    } else {
      this.invalidate(0, 0, space.board.width - 1, space.board.height - 1);
    }
    this.mend();
    this.follow(log);
  }

  /** Marks it as up to date with a log. */
  follow(log: EditLog): void {
    this.log = log;
    this.seen = log.count;
  }

  protected passHistoryTo(fork: RepairableIndex): RepairableIndex {
    fork.log = this.log;
    fork.seen = this.seen;
    return fork;
  }
}

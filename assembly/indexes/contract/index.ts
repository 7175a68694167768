import { Boxes } from "../../map/boxes";
import { heedPruning } from "../../methods/jump-points";
import { Method, MethodId } from "../../methods/method";
import { Ints } from "../../platform/arrays";
import { NO_INTS } from "../../platform/empty";
import { Engine, Tuning } from "../../search/engine";
import { Expander } from "../../search/expander";
import { View } from "../../view/view";

/**
 * A method that draws on something computed ahead for one view. Its `launch` may start a search, or look the path
 * up: write it to `engine.route`, and call `engine.conclude`.
 */
export abstract class Index extends Method {
  /** What is saved of it. Empty if it is built again on loading. */
  payload: Ints = NO_INTS;
  /** If not, the wrapper drops it at the first edit. */
  followsEdits: bool = false;
  /** Whether it answers while a repair is under way, so that an edit never leaves it unprepared. */
  outlivesEdits: bool = false;

  constructor(readonly view: View) {
    super(MethodId.Indexed);
  }

  abstract bytes(): f64;

  /** Whether it can answer the engine's query. Most need one goal, and the view as they were made from it. */
  serves(engine: Engine): bool {
    return engine.target.single && this.view.patch.changesNothing() && this.view.isUniform();
  }

  /** Does about `effort` of the building or repair that must come before a query. Returns true once none is left. */
  catchUp(_effort: i32): bool {
    return true;
  }

  /** About the share of its building that is done; 0 if it cannot say. */
  progress(): f64 {
    return 0;
  }

  /** Does about `effort` of the repair that queries can do without. Returns true once none is left. */
  mend(_effort: i32): bool {
    return true;
  }
}

/** An index that is the one search loop with an expander of its own. */
export class ExpanderIndex extends Index {
  constructor(
    view: View,
    private readonly expander: Expander,
    private readonly size: f64,
  ) {
    super(view);
    this.isComplete = false;
  }

  launch(engine: Engine, tuning: Tuning): void {
    heedPruning(engine.aim(this.expander, tuning, true), tuning);
    engine.startForward();
  }

  bytes(): f64 {
    return this.size;
  }
}

const changed = new Boxes();

/** An index that hears where its view has changed. */
export abstract class FollowingIndex extends Index {
  private seen: f64;

  constructor(view: View) {
    super(view);
    this.seen = view.changeLog().time;
    this.followsEdits = true;
  }

  /** Takes note that steps or their costs have changed at the places of these boxes. */
  protected abstract invalidate(boxes: Boxes): void;

  /** Whether `work` has anything to do. */
  protected abstract isBehind(): bool;

  /** Builds or repairs a little more. The view has no overlay on. */
  protected abstract work(effort: i32): void;

  override catchUp(effort: i32): bool {
    const view = this.view;
    if (this.seen === view.changeLog().time && !this.isBehind()) return true;
    view.strip();
    changed.clear();
    this.seen = view.changeLog().collect(this.seen, changed, view.board.width, view.board.height);
    this.invalidate(changed);
    if (this.isBehind()) this.work(effort);
    return !this.isBehind();
  }
}

import { Boxes } from "../../map/boxes";
import { pack } from "../../map/point";
import { fastestExact } from "../../methods/table";
import { Ints } from "../../platform/arrays";
import { Engine, Tuning } from "../../search/engine";
import { Arcs } from "../../view/arcs";
import { View } from "../../view/view";
import { FollowingIndex, Index } from "../contract/index";
import { IndexOptions, IndexType } from "../contract/index-type";
import { NoPreparation, Preparation } from "../contract/preparation";
import { LandmarkBound } from "./bound";
import { Placement } from "./placement";
import { LANDMARKS, LandmarkTables, RECORD } from "./tables";

const arcs = new Arcs();

/** The online search with a better estimate, for any view and any query. See tables.ts. */
class Landmarks extends FollowingIndex {
  private readonly tables: LandmarkTables;
  private placement: Placement | null;
  /** Changes that have yet to be priced, and then to be checked. */
  private readonly unpriced: Boxes = new Boxes();
  private readonly unchecked: Boxes = new Boxes();

  constructor(view: View) {
    super(view);
    const tables = new LandmarkTables(view);
    this.tables = tables;
    this.placement = new Placement(view, tables);
    this.outlivesEdits = true;
    this.isComplete = false;
  }

  /** Closing places and raising costs leave the bound true. A large unit on blocked cells opens places all around it. */
  override serves(_engine: Engine): bool {
    return this.view.size === 1 || this.view.patch.unit < 0;
  }

  launch(engine: Engine, tuning: Tuning): void {
    const search = fastestExact(engine).aim(engine, tuning);
    search.heuristic = new LandmarkBound(this.tables, search);
    engine.startForward();
  }

  /** A search does without the landmarks whose repair is not done. */
  override mend(effort: i32): bool {
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      if (this.tables.isSettled(landmark)) continue;
      this.view.strip();
      effort = this.tables.spread(landmark, effort);
      if (!this.tables.isSettled(landmark)) return false;
      this.tables.revision++;
    }
    return true;
  }

  override progress(): f64 {
    const placement = this.placement;
    return placement === null ? 0 : placement.progress();
  }

  bytes(): f64 {
    return this.tables.bytes();
  }

  protected invalidate(boxes: Boxes): void {
    for (let i = 0; i < boxes.count; i++)
      this.unpriced.add(boxes.left(i), boxes.top(i), boxes.right(i), boxes.bottom(i));
  }

  protected isBehind(): bool {
    return this.placement !== null || this.unpriced.count + this.unchecked.count > 0;
  }

  protected work(effort: i32): void {
    const placement = this.placement;
    if (placement !== null) {
      placement.advance(effort);
      if (placement.isDone) this.placement = null;
      return;
    }
    this.tables.rewind();
    while (effort > 0 && this.isBehind())
      effort -= this.visitLast(this.unpriced.count > 0 ? this.unpriced : this.unchecked);
  }

  /** Returns the work that it took. */
  private visitLast(boxes: Boxes): i32 {
    const last = boxes.count - 1;
    let work = 1;
    for (let y = boxes.top(last); y <= boxes.bottom(last); y++) {
      for (let x = boxes.left(last); x <= boxes.right(last); x++, work++) {
        if (!this.view.board.isFree(x, y)) continue;
        if (boxes === this.unpriced) this.tables.reprice(pack(x, y));
        else this.tables.recheck(pack(x, y), arcs);
      }
    }
    if (boxes === this.unpriced)
      this.unchecked.add(boxes.left(last), boxes.top(last), boxes.right(last), boxes.bottom(last));
    boxes.removeLast();
    this.view.map.work += work;
    return work;
  }
}

export class LandmarksType extends IndexType {
  /** The records, and a list of a region's places. */
  estimateBytes(view: View, _options: IndexOptions): f64 {
    return 4.0 * (RECORD + 3) * view.board.cellCount;
  }

  prepare(_view: View, _options: IndexOptions): Preparation {
    return new NoPreparation(this.kind);
  }

  load(view: View, _options: IndexOptions, payload: Ints): Index | null {
    return payload.length === 0 ? new Landmarks(view) : null;
  }
}

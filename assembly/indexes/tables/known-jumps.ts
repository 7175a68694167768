// JPS+ (see jump-table.ts) for jump points alone. Their jumps are worked out ahead, and kept where online search keeps
// those that it has made, so edits need no repair. Where a query takes only a few dozen jumps, no lookup is quicker.
import { jumps, learnJumps } from "../../expanders/jumps";
import { Ints } from "../../platform/arrays";
import { View } from "../../view/view";
import { ExpanderIndex, Index } from "../contract/index";
import { IndexOptions } from "../contract/index-type";
import { JumpsType } from "./stored-jumps";

/** How many places are looked at in about the time of an expansion. */
const CELLS_PER_EFFORT: i32 = 4;

class KnownJumps extends ExpanderIndex {
  private row: i32 = 0;

  constructor(view: View) {
    super(view, jumps, 0);
    this.followsEdits = true;
  }

  override catchUp(effort: i32): bool {
    const board = this.view.board;
    for (let cells = CELLS_PER_EFFORT * effort; this.row < board.height && cells > 0; cells -= board.width) {
      this.view.strip();
      this.row = learnJumps(this.view, this.row) ? this.row + 1 : board.height;
    }
    return this.row === board.height;
  }

  override progress(): f64 {
    return (this.row as f64) / this.view.board.height;
  }
}

export class KnownJumpsType extends JumpsType {
  override load(view: View, _options: IndexOptions, payload: Ints): Index | null {
    return payload.length === 0 ? new KnownJumps(view) : null;
  }
}

import { Patch } from "../grid/patch";
import { xOf, yOf } from "../grid/point";
import { Regions } from "../grid/regions";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Target } from "../search/target";

// A target with more cells than this is taken to be in reach.
const MOST_CHECKED: f64 = 1024;

// Labeling a board this small takes microseconds.
const SMALL_BOARD: i32 = 1 << 14;

const goalCells = new IntList();

/** What the region labels say about where one query's start can get to, and when they are worth making again. */
export class Connection {
  /** The labels that the start can reach. Cells that the query frees may join several. */
  private readonly labels: IntList = new IntList();
  private heedsLabels: bool = true;

  constructor(
    private readonly space: Space,
    private readonly patch: Patch,
  ) {}

  // @inline
  private regions(): Regions {
    return this.space.board.regions(this.space.rule);
  }

  /**
   * How exact the labels are depends on earlier queries, and so does the work that they save. A query with a limit
   * on work must give the same answer every time, so it heeds them only once it has made them exact itself.
   */
  begin(limitsWork: bool): void {
    this.heedsLabels = !limitsWork;
    const isAffordable = !this.space.terrain.isCopy || this.space.board.cellCount < SMALL_BOARD;
    if (!limitsWork && isAffordable && !this.regions().known) this.relabel();
  }

  /** Whether the labels are in use, and might say more if they were made again. */
  isInDoubt(): bool {
    return this.heedsLabels && !this.regions().exact;
  }

  /** Makes the labels exact. They describe the board without the patch. */
  relabel(): void {
    this.heedsLabels = true;
    if (this.regions().exact) return;
    this.patch.lift(this.space);
    this.regions().relabel();
    this.patch.apply(this.space);
  }

  /** A search that has expanded this many nodes has spent more than relabeling would. */
  patience(): i32 {
    return (this.space.board.cellCount >> 7) + 256;
  }

  /** Relabels once failed searches have done enough work that better labels would have saved. */
  noteFailure(work: i32): void {
    if (!this.isInDoubt()) return;
    const regions = this.regions();
    regions.wasted += work;
    if (regions.wasted >= this.space.board.cellCount >> 10) this.relabel();
  }

  /** False only if the labels prove that no cell of the target can be reached. */
  mayReach(start: i32, target: Target): bool {
    if (target.goals.length === 0) return false;
    const regions = this.regions();
    if (!this.heedsLabels || !regions.known || regions.count < 2 || target.area() > MOST_CHECKED) return true;
    this.from(start);
    target.listCells(this.space.board, goalCells);
    for (let i = 0; i < goalCells.length; i++) {
      if (this.includes(xOf(goalCells.items[i]), yOf(goalCells.items[i]))) return true;
    }
    return false;
  }

  /** Prepares `includes`. The labels must be known. */
  from(start: i32): void {
    const regions = this.regions();
    const flips = this.patch.flips;
    this.labels.clear();
    this.add(regions.labelAt(xOf(start), yOf(start)));
    for (let i = this.patch.closings; i < flips.length; i++) {
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) this.add(regions.labelAt(xOf(flips.items[i]) + dx, yOf(flips.items[i]) + dy));
      }
    }
  }

  /** For a cell that is free in this query. One with no label is free only in it. */
  includes(x: i32, y: i32): bool {
    const label = this.regions().labelAt(x, y);
    return label < 0 || this.has(label);
  }

  private has(label: i32): bool {
    for (let i = 0; i < this.labels.length; i++) {
      if (this.labels.items[i] === label) return true;
    }
    return false;
  }

  private add(label: i32): void {
    if (label >= 0 && !this.has(label)) this.labels.push(label);
  }
}

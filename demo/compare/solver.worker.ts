// One side of the comparison. All of its searching happens here, so no search can hold up the page.
import { Pathfinder, type GoalBox, type Grid, type Point } from "gridleap";
import { toGrid, type Level } from "../maps/level.js";
import { applyStroke, type Stroke } from "../maps/stroke.js";
import { messageOf } from "../page/notice.js";
import { serve } from "../page/remote.js";
import { oneAtATime } from "../page/ticker.js";
import { finderOptions } from "../state/side.js";
import { Inquiry, type Question, type Report } from "./inquiry.js";
import { canonicalTree } from "./ordering.js";
import { PreparingFinder, type Preparation } from "./preparing-finder.js";
import { explainRefusal, type Refusal } from "./refusal.js";
import type { Timing } from "./stopwatch.js";

/** What the worker tells its pane. */
export interface SolverEvents {
  /** With a preparation under way, the report is of the search that stands in. */
  onReport(report: Report, preparation: Preparation | undefined): void;
  /** Undefined once the question has changed. */
  onTiming(timing: Timing | undefined): void;
  onPreparing(preparation: Preparation): void;
  onRefusal(refusal: Refusal): void;
}

/** What shows around a cell under the pointer. */
export interface Inspection {
  readonly cell: Point;
  readonly tree: Int16Array;
  readonly boxes: readonly GoalBox[] | undefined;
}

export type Solver = typeof solver;

/** Long enough for most searches to end, so that a path keeps following a drag. */
const SLICE_MILLISECONDS = 150;
/** Leaves the cores to the page and to the compiler between batches of timing. */
const TIMING_GAP_MILLISECONDS = 15;

let level: Level;
let question: Question;
let step = Infinity;
// Each of these is made when it is needed, from those above it.
let grid: Grid | undefined;
let finder: PreparingFinder | undefined;
let inquiry: Inquiry | undefined;

const solver = {
  load(next: Level): void {
    level = next;
    dropGrid();
  },

  paint(stroke: Stroke): void {
    applyStroke(stroke, level, grid);
    dropFinder();
  },

  ask(next: Question): void {
    const before = question?.side;
    if (JSON.stringify(next) === JSON.stringify(question)) return work();
    question = next;
    if (before?.backend !== next.side.backend) dropGrid();
    else if (JSON.stringify(before && finderOptions(before)) !== JSON.stringify(finderOptions(next.side))) dropFinder();
    else dropInquiry();
  },

  seek(next: number): void {
    step = next;
    work();
  },

  inspect(cell: Point, wantsBoxes: boolean): Inspection | undefined {
    if (grid === undefined || finder === undefined || inquiry === undefined || grid.isBlocked(cell.x, cell.y))
      return undefined;
    const { diagonals, diagonalCost, agentSize, bounds } = question.side;
    const tree = canonicalTree(new Pathfinder(grid, { diagonals, diagonalCost, agentSize }), cell, diagonalCost);
    const hasBoxes = wantsBoxes && bounds !== undefined && !finder.preparation;
    return { cell, tree, boxes: hasBoxes ? finder.current.boundsAt(cell) : undefined };
  },
};

const pane = serve<SolverEvents>(solver);

const work = oneAtATime(async () => {
  // Messages that are waiting go first, so only the latest question is answered.
  await new Promise((resolve) => setTimeout(resolve));
  try {
    grid ??= toGrid(level, question.side.backend);
    finder ??= new PreparingFinder(grid, question.side, reportProgress, dropInquiry);
    inquiry ??= new Inquiry(finder.current, question);
    const { report, isSettled } = inquiry.work(step, SLICE_MILLISECONDS);
    void pane.onReport(report, finder.preparation);
    if (!isSettled) work();
    else if (!finder.preparation) time();
  } catch (error) {
    void pane.onRefusal(explainRefusal(messageOf(error), question.side));
  }
});

const time = oneAtATime(async () => {
  await new Promise((resolve) => setTimeout(resolve, TIMING_GAP_MILLISECONDS));
  const timing = inquiry?.stopwatch?.refine();
  if (timing === undefined) return;
  void pane.onTiming(timing);
  if (!timing.isFinal) time();
});

function reportProgress(preparation: Preparation): void {
  void pane.onPreparing(preparation);
}

function dropGrid(): void {
  dropFinder();
  grid?.dispose();
  grid = undefined;
}

function dropFinder(): void {
  dropInquiry();
  finder?.abandon();
  finder = undefined;
}

function dropInquiry(): void {
  inquiry?.dispose();
  inquiry = undefined;
  void pane.onTiming(undefined);
  if (question !== undefined) work();
}

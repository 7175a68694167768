import { IntList } from "../collections/int-list";
import { Random } from "../collections/random";
import { jumps } from "../expanders/jumps";
import { xOf, yOf } from "../map/point";
import { Method } from "../methods/method";
import { fastestExact } from "../methods/table";
import { Ints } from "../platform/arrays";
import { Engine, Tuning } from "../search/engine";
import { Progress } from "../search/search";
import { Labels } from "../view/labels";
import { View } from "../view/view";
import { Index } from "./contract/index";
import { IndexKind, IndexOptions, IndexType, MOST_BYTES } from "./contract/index-type";
import { NoPreparation, Preparation } from "./contract/preparation";
import { HubLabels } from "./hub-labels/hub-labels";
import { LandmarksType } from "./landmarks/landmarks";
import { HierarchyPreparation } from "./subgoals/contraction";
import { Hierarchy, SubgoalsType } from "./subgoals/hierarchy";
import { RankedGraph } from "./subgoals/ranked-graph";
import { isStandard } from "./subgoals/subgoals";
import { JumpsType } from "./tables/stored-jumps";

const TRIALS: i32 = 128;
const MOST_DRAWS: i32 = 1 << 14;
/** Work is nodes expanded plus generated. A large map gets fewer trials, once they have taken this much. */
const MOST_TRIAL_WORK: f64 = 1e6;
/** With less work than this in a mean query, jumps are done before another index has linked its ends in. */
const LIGHT_WORK: f64 = 48;
/** A hierarchy may take the work of this many mean queries. On sparse noise it would go on for far longer. */
const WORTH_QUERIES: f64 = 250000;
/** The time that a node of a hierarchy takes, over that of a jump point. */
const HIERARCHY_PACE: f64 = 2.4;
/** The same for a node of hub labels, and for an entry of a label. */
const HUB_PACE: f64 = 1.8;
const ENTRY_PACE: f64 = 0.12;
/** Another index is charged this much more for each trial. Real queries are shorter, and on those jumps gain on it. */
const HANDICAP: f64 = 40;
const LABELING_EFFORT: i32 = 1 << 14;
/** The progress that is shown while the labels are on trial. */
const NEARLY_DONE: f64 = 0.99;
const UNLIMITED: i32 = 1 << 30;

const jumpsType = new JumpsType(IndexKind.Jumps);
const hierarchyType = new SubgoalsType(IndexKind.Contraction);
const landmarksType = new LandmarksType(IndexKind.Landmarks);

/** Never loaded: its preparation ends as one of another kind. */
export class AutomaticType extends IndexType {
  estimateBytes(view: View, options: IndexOptions): f64 {
    return isStandard(view) ? jumpsType.estimateBytes(view, options) : landmarksType.estimateBytes(view, options);
  }

  prepare(view: View, options: IndexOptions): Preparation {
    if (!isStandard(view)) return new NoPreparation(IndexKind.Landmarks);
    return hierarchyType.estimateBytes(view, options) < MOST_BYTES
      ? new Contest(view)
      : new NoPreparation(IndexKind.Jumps);
  }

  load(_view: View, _options: IndexOptions, _payload: Ints): Index | null {
    return null;
  }
}

/**
 * Chooses between known jumps, a contraction hierarchy and its hub labels. It counts their nodes on trial queries
 * and reads no clock, so the choice is the same on every machine.
 */
class Contest extends Preparation {
  /** The start and goal of each trial. */
  private readonly ends: IntList = new IntList();
  private readonly engine: Engine;
  /** The work of all trials, for the best kind so far. */
  private leastWork: f64 = 0;
  private hierarchy: HierarchyPreparation | null = null;
  private hubLabels: HubLabels | null = null;

  constructor(private readonly view: View) {
    super(IndexKind.KnownJumps);
    this.engine = new Engine(view, jumps);
  }

  step(): f64 {
    const hierarchy = this.hierarchy;
    if (hierarchy === null) {
      this.tryJumps();
      if (this.leastWork <= (LIGHT_WORK * this.ends.length) / 2) return 1;
      const attempt = new HierarchyPreparation(IndexKind.Contraction, this.view);
      attempt.limitWork((WORTH_QUERIES * 2 * this.leastWork) / this.ends.length);
      this.hierarchy = attempt;
      return 0;
    }
    const hubLabels = this.hubLabels;
    if (hubLabels !== null) return hubLabels.catchUp(LABELING_EFFORT) ? this.judgeLabels(hubLabels) : NEARLY_DONE;
    const done = hierarchy.step();
    return done < 1 ? NEARLY_DONE * done : this.judgeHierarchy(hierarchy.payload.toInts());
  }

  private judgeHierarchy(payload: Ints): f64 {
    const graph = RankedGraph.load(this.view, payload) as RankedGraph;
    const index = new Hierarchy(this.view, graph);
    let work: f64 = 0;
    for (let trial = 0; trial < this.ends.length; trial += 2)
      work += HANDICAP + HIERARCHY_PACE * this.run(trial, index);
    if (work < this.leastWork) this.choose(graph.hasCore() ? IndexKind.Contraction : IndexKind.HubLabels, work);
    // Labels only take work off a hierarchy. Where that wins, they need a trial only if a core may not fit them.
    if (this.kind === IndexKind.HubLabels) return 1;
    const hubLabels = new HubLabels(this.view, graph);
    hubLabels.payload = payload;
    this.hubLabels = hubLabels;
    return NEARLY_DONE;
  }

  private judgeLabels(index: HubLabels): f64 {
    if (!index.hasLabels()) return 1;
    let work: f64 = 0;
    for (let trial = 0; trial < this.ends.length; trial += 2) {
      work += HANDICAP + HUB_PACE * this.run(trial, index);
      work += ENTRY_PACE * index.search.entries;
    }
    if (work < this.leastWork) this.choose(IndexKind.HubLabels, work);
    return 1;
  }

  private choose(kind: IndexKind, work: f64): void {
    this.payload.assign((this.hierarchy as HierarchyPreparation).payload);
    this.kind = kind;
    this.leastWork = work;
  }

  /** Draws pairs of connected cells, and runs JPS between them. */
  private tryJumps(): void {
    const board = this.view.board;
    const labels = new Labels(this.view);
    const ends = this.ends;
    labels.advance(UNLIMITED);
    const random = new Random(1);
    let start = -1;
    for (let draw = 0; draw < MOST_DRAWS && ends.length < 2 * TRIALS && this.leastWork < MOST_TRIAL_WORK; draw++) {
      const goal = board.pointOf(random.below(board.cellCount));
      const label = labels.at(xOf(goal), yOf(goal));
      if (label < 0) continue;
      if (start >= 0 && labels.at(xOf(start), yOf(start)) === label) {
        ends.push(start);
        ends.push(goal);
        this.leastWork += this.run(ends.length - 2, fastestExact(this.engine));
      }
      start = goal;
    }
  }

  private run(trial: i32, method: Method): f64 {
    const engine = this.engine;
    engine.resetCounters(this.view);
    engine.start = this.ends.items[trial];
    engine.target.place(this.view, this.ends.items[trial + 1]);
    method.launch(engine, new Tuning());
    while (engine.run(UNLIMITED, UNLIMITED) === Progress.Paused);
    return engine.expanded() + engine.generated();
  }
}

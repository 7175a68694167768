import { IntList } from "../collections/int-list";
import { jumps } from "../expanders/jumps";
import { xOf, yOf } from "../map/point";
import { Method } from "../methods/method";
import { fastestExact } from "../methods/table";
import { Ints } from "../platform/arrays";
import { Engine, Tuning } from "../search/engine";
import { Progress } from "../search/search";
import { Labels } from "../view/labels";
import { Rule } from "../view/movement";
import { View } from "../view/view";
import { Index } from "./contract/index";
import { IndexKind, IndexOptions, IndexType, MOST_BYTES } from "./contract/index-type";
import { NoPreparation, Preparation } from "./contract/preparation";
import { LandmarksType } from "./landmarks/landmarks";
import { HierarchyPreparation } from "./subgoals/contraction";
import { SubgoalsType } from "./subgoals/hierarchy";
import { JumpsType } from "./tables/stored-jumps";

const TRIALS: i32 = 48;
const MOST_DRAWS: i32 = 1 << 14;
/** Work is nodes expanded plus generated. A large map gets fewer trials, once they have taken this much. */
const MOST_TRIAL_WORK: f64 = 1e6;
/** With less work than this in a mean query, JPS+ is done before a hierarchy has linked its ends in. */
const LIGHT_WORK: f64 = 200;
/** A hierarchy may take the work of this many mean queries. On sparse noise it would go on, and still lose to JPS+. */
const WORTH_QUERIES: f64 = 100000;
/** The time that a node of a hierarchy takes, over that of one of JPS+. */
const HIERARCHY_PACE: f64 = 1.6;
// The generator of Park, Miller and Stockmeyer, which needs only a product that a double holds exactly.
const MULTIPLIER: f64 = 48271;
const MODULUS: f64 = 2147483647;
const UNLIMITED: i32 = 1 << 30;

const jumpsType = new JumpsType(IndexKind.Jumps);
const hierarchyType = new SubgoalsType(IndexKind.Contraction);
const landmarksType = new LandmarksType(IndexKind.Landmarks);

/** Whether the indexes for equal costs apply. */
function isStandard(view: View): bool {
  return view.isUniform() && view.rule === Rule.NoCornerCutting;
}

/** Never loaded: its preparation ends as one of another kind. */
export class AutomaticType extends IndexType {
  estimateBytes(view: View, options: IndexOptions): f64 {
    return isStandard(view) ? jumpsType.estimateBytes(view, options) : landmarksType.estimateBytes(view, options);
  }

  prepare(view: View, options: IndexOptions): Preparation {
    if (!isStandard(view)) return new NoPreparation(IndexKind.Landmarks);
    return hierarchyType.estimateBytes(view, options) < MOST_BYTES
      ? new Contest(view, options)
      : new NoPreparation(IndexKind.Jumps);
  }

  load(_view: View, _options: IndexOptions, _payload: Ints): Index | null {
    return null;
  }
}

/**
 * Chooses between JPS+ and a contraction hierarchy. It counts their nodes on trial queries and reads no clock, so the
 * choice is the same on every machine. JPS+ has about the nodes of JPS, so needs no table yet.
 */
class Contest extends Preparation {
  /** The start and goal of each trial. */
  private readonly ends: IntList = new IntList();
  private readonly engine: Engine;
  private jumpWork: f64 = 0;
  private hierarchy: HierarchyPreparation | null = null;

  constructor(
    private readonly view: View,
    private readonly options: IndexOptions,
  ) {
    super(IndexKind.Jumps);
    this.engine = new Engine(view, jumps);
  }

  step(): f64 {
    const hierarchy = this.hierarchy;
    if (hierarchy === null) {
      this.tryJumps();
      if (this.jumpWork <= (LIGHT_WORK * this.ends.length) / 2) return 1;
      const attempt = new HierarchyPreparation(IndexKind.Contraction, this.view);
      attempt.limitWork((WORTH_QUERIES * 2 * this.jumpWork) / this.ends.length);
      this.hierarchy = attempt;
      return 0;
    }
    const done = hierarchy.step();
    if (done < 1) return done;
    const index = hierarchyType.load(this.view, this.options, hierarchy.payload.toInts()) as Index;
    let work: f64 = 0;
    for (let trial = 0; trial < this.ends.length; trial += 2) work += HIERARCHY_PACE * this.run(trial, index);
    if (work >= this.jumpWork) return 1;
    this.payload.assign(hierarchy.payload);
    this.kind = IndexKind.Contraction;
    return 1;
  }

  /** Draws pairs of connected cells, and runs JPS between them. */
  private tryJumps(): void {
    const board = this.view.board;
    const labels = new Labels(this.view);
    const ends = this.ends;
    labels.advance(UNLIMITED);
    let random = 1.0;
    let start = -1;
    for (let draw = 0; draw < MOST_DRAWS && ends.length < 2 * TRIALS && this.jumpWork < MOST_TRIAL_WORK; draw++) {
      random = (random * MULTIPLIER) % MODULUS;
      const goal = board.pointOf(((random as i32) | 0) % board.cellCount);
      const label = labels.at(xOf(goal), yOf(goal));
      if (label < 0) continue;
      if (start >= 0 && labels.at(xOf(start), yOf(start)) === label) {
        ends.push(start);
        ends.push(goal);
        this.jumpWork += this.run(ends.length - 2, fastestExact(this.engine));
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

import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Engine, Method, Tuning } from "../query/engine";
import { Demotion, HierarchyPreparation } from "./contraction";
import { Hierarchy } from "./hierarchy";
import { Index } from "./index-base";
import { Preparation } from "./preparation";
import { RankedGraph } from "./ranked-graph";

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

/**
 * Chooses between JPS+, whose payload is empty, and a contraction hierarchy. It counts their nodes on trial queries
 * and reads no clock, so the choice is the same on every machine. JPS+ has about the nodes of JPS, so needs no table yet.
 */
export class AutomaticPreparation extends Preparation {
  /** The start and goal of each trial. */
  private readonly ends: IntList = new IntList();
  private readonly engine: Engine;
  private jumpWork: f64 = 0;
  private hierarchy: HierarchyPreparation | null = null;

  constructor(
    private readonly space: Space,
    private readonly hierarchyFits: bool,
  ) {
    super();
    this.engine = new Engine(space);
  }

  step(): f64 {
    const hierarchy = this.hierarchy;
    if (hierarchy === null) {
      if (this.hierarchyFits) this.tryJumps();
      if (this.jumpWork <= (LIGHT_WORK * this.ends.length) / 2) return 1;
      const attempt = new HierarchyPreparation(this.space, Demotion.Any);
      attempt.limitWork((WORTH_QUERIES * 2 * this.jumpWork) / this.ends.length);
      this.hierarchy = attempt;
      return 0;
    }
    const done = hierarchy.step();
    if (done < 1) return done;
    const index = new Hierarchy(this.space, RankedGraph.load(this.space, hierarchy.payload.toInts()) as RankedGraph);
    let work: f64 = 0;
    for (let trial = 0; trial < this.ends.length; trial += 2) work += HIERARCHY_PACE * this.run(trial, index);
    if (work < this.jumpWork) this.payload.assign(hierarchy.payload);
    return 1;
  }

  /** Draws pairs of connected cells, and runs JPS between them. */
  private tryJumps(): void {
    const board = this.space.board;
    const regions = board.regions(this.space.rule);
    const ends = this.ends;
    regions.relabel();
    let random = 1.0;
    let start = -1;
    for (let draw = 0; draw < MOST_DRAWS && ends.length < 2 * TRIALS && this.jumpWork < MOST_TRIAL_WORK; draw++) {
      random = (random * 48271) % 2147483647;
      const goal = board.pointOf(((random as i32) | 0) % board.cellCount);
      const label = regions.labelAt(xOf(goal), yOf(goal));
      if (label < 0) continue;
      if (start >= 0 && regions.labelAt(xOf(start), yOf(start)) === label) {
        ends.push(start);
        ends.push(goal);
        this.jumpWork += this.run(ends.length - 2, null);
      }
      start = goal;
    }
  }

  private run(trial: i32, index: Index | null): f64 {
    const engine = this.engine;
    engine.target.place(this.space, this.ends.items[trial + 1]);
    engine.launch(index === null ? Method.Jps : Method.Indexed, index, new Tuning(), this.ends.items[trial], Infinity);
    engine.run(0x7fffffff);
    return (engine.expanded() + engine.generated()) as f64;
  }
}

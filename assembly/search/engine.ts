import { IntList } from "../collections/int-list";
import { Target } from "../goals/target";
import { Distance } from "../heuristics/open-ground";
import { Route } from "../path/route";
import { greater } from "../platform/integers";
import { TIE_SHARE } from "../view/precision";
import { View } from "../view/view";
import { Expander } from "./expander";
import { Meeting } from "./meeting";
import { Progress, Search } from "./search";

/** How a search orders its nodes. */
export class Tuning {
  distance: Distance = Distance.Octile;
  weight: f64 = 1;
  highGFirst: bool = true;
  beamWidth: i32 = 1;
}

/** Where diagonals are one unit off a whole number of steps, ties must be broken by less than that unit. */
const WHOLE_DIAGONAL_TIE_SHARE: f64 = TIE_SHARE / 16;

const seeds = new IntList();

/** One attempt at a path at a time: a search, two that meet, or an answer that an index has looked up. */
export class Engine {
  readonly target: Target;
  readonly forward: Search;
  readonly route: Route;
  /** Set while the search runs from both ends. */
  meeting: Meeting | null = null;

  /** What is asked. */
  start: i32 = 0;
  maxCost: f64 = Infinity;
  turnCost: f64 = 0;

  /** The counters of the searches that have ended, since `resetCounters`. */
  private pastExpanded: f64 = 0;
  private pastGenerated: f64 = 0;
  private pastPeak: i32 = 0;
  /** Paused while `forward` has the answer. */
  private verdict: Progress = Progress.Exhausted;
  private twoWay: Meeting | null = null;

  /** `idle` is any expander. */
  constructor(
    public view: View,
    private readonly idle: Expander,
  ) {
    const target = new Target();
    this.target = target;
    this.forward = new Search(view, target, idle);
    this.route = new Route(view);
  }

  /** Turns it to another query. */
  resetCounters(view: View): void {
    this.view = view;
    this.route.view = view;
    this.conclude(false, 0);
    this.pastExpanded = 0;
    this.pastGenerated = 0;
    this.pastPeak = 0;
  }

  /** Gives `forward` as an empty search toward the target, to be tuned further and then started. */
  aim(expander: Expander, tuning: Tuning, breaksTies: bool): Search {
    this.conclude(false, 0);
    this.verdict = Progress.Paused;
    this.tune(this.forward, expander, tuning, breaksTies);
    return this.forward;
  }

  /** Starts the search that `aim` gave. */
  startForward(): void {
    this.forward.seed(this.start);
    this.forward.begin(true);
  }

  /** The same, with its twin from the target's side. In a hierarchy each sees half of a path, so it `needsBoth`. */
  startBoth(tuning: Tuning, needsBoth: bool): void {
    this.forward.seed(this.start);
    const backward = this.aimBackward(this.forward.expander, tuning, true);
    backward.reopens = this.forward.reopens;
    this.seedBackward(backward);
    this.meeting = this.twoWay;
    (this.twoWay as Meeting).begin(needsBoth);
  }

  /** An empty search toward the start. It is the caller's to run, unless `startBoth` does. */
  aimBackward(expander: Expander, tuning: Tuning, breaksTies: bool): Search {
    if (this.twoWay === null) this.twoWay = new Meeting(this.forward, new Search(this.view, new Target(), expander));
    const backward = (this.twoWay as Meeting).backward;
    backward.backward = true;
    backward.target.place(this.view, this.start);
    this.tune(backward, expander, tuning, breaksTies);
    return backward;
  }

  seedBackward(backward: Search): void {
    this.target.listFreePlaces(this.view, seeds);
    for (let i = 0; i < seeds.length; i++) backward.seed(seeds.items[i]);
  }

  /** Ends any search, and gives an answer with no nodes. If there is a path, `route` must be made that path. */
  conclude(isFound: bool, generated: i32): void {
    const forward = this.forward;
    this.pastExpanded = this.expanded();
    this.pastGenerated = this.generated() + generated;
    this.pastPeak = this.peakNodes();
    this.meeting = null;
    this.verdict = isFound ? Progress.Found : Progress.Exhausted;
    forward.expanded = 0;
    forward.generated = 0;
    forward.skipped = 0;
    forward.next = -1;
    forward.nodes.clear();
    forward.frontier = null;
    forward.expander = this.idle;
  }

  /** Expands up to `budget` nodes, and fewer once it has gone over `effort` other places. At Found, `route` is the path. */
  run(budget: i32, effort: i32): Progress {
    if (this.verdict !== Progress.Paused) return this.verdict;
    const meeting = this.meeting;
    const forward = this.forward;
    forward.mostSkipped = forward.skipped + effort;
    const progress = meeting === null ? forward.run(budget) : meeting.run(budget);
    if (progress === Progress.Found && meeting === null) forward.traceTo(forward.next, this.route);
    else if (progress === Progress.Found) (meeting as Meeting).trace(this.route);
    return progress;
  }

  /** Counts the work of a search that somebody else has run. */
  countExpansions(expanded: i32, generated: i32): void {
    this.pastExpanded += expanded;
    this.pastGenerated += generated;
  }

  // @inline
  expanded(): f64 {
    const meeting = this.meeting;
    return this.pastExpanded + this.forward.expanded + (meeting === null ? 0 : meeting.backward.expanded);
  }

  // @inline
  generated(): f64 {
    const meeting = this.meeting;
    return this.pastGenerated + this.forward.generated + (meeting === null ? 0 : meeting.backward.generated);
  }

  // @inline
  peakNodes(): i32 {
    const meeting = this.meeting;
    return greater(this.pastPeak, this.forward.nodes.count + (meeting === null ? 0 : meeting.backward.nodes.count));
  }

  hasDroppedNodes(): bool {
    const frontier = this.forward.frontier;
    return frontier !== null && frontier.hasDropped;
  }

  bytes(): f64 {
    const twoWay = this.twoWay;
    return this.forward.nodes.bytes() + (twoWay === null ? 0 : twoWay.backward.nodes.bytes());
  }

  private tune(search: Search, expander: Expander, tuning: Tuning, breaksTies: bool): void {
    const tie = this.view.hasWholeDiagonal() ? WHOLE_DIAGONAL_TIE_SHARE : TIE_SHARE;
    search.reset(this.view, expander, tuning.distance, breaksTies);
    search.limit = search.pace.toLimit(this.maxCost);
    search.turnCost = this.turnCost * search.pace.perCost;
    // Of two nodes with equal f, the one with the higher g has the lower h.
    search.hWeight = tuning.weight * (tuning.highGFirst ? 1 + tie : 1 - tie);
  }
}

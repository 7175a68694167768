import { neighbors } from "../expanders/neighbors";
import { dxOf, dyOf, signOf } from "../grid/direction";
import { Patch } from "../grid/patch";
import { pack, xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { Terrain } from "../grid/terrain";
import { IntList } from "../int-list";
import { Distance, safeDistance } from "../search/heuristic";
import { Progress, Search } from "../search/search";
import { Target } from "../search/target";
import { lowestBit } from "../target/integers";
import { Method } from "./engine";
import { Query, Status } from "./query";

// Nodes to expand between looks at whether the wanted cell is settled.
const STRIDE: i32 = 32;

/** One backward Dijkstra from the goals, run only as far as the cells that are asked about. */
export class FlowField {
  readonly space: Space;
  /** The goals are its occupied points. */
  readonly patch: Patch = new Patch();
  /** After `look`: the cost to the nearest goal, and the next point on the way or -1. */
  cost: f64 = Infinity;
  next: i32 = -1;

  private readonly search: Search;
  private detour: Query | null = null;
  private detourField: FlowField | null = null;

  constructor(terrain: Terrain) {
    const space = new Space(terrain);
    this.space = space;
    this.search = new Search(space, new Target(), neighbors);
  }

  /** Call once the space and the patch's input are set. */
  begin(): void {
    this.beginToward(this.patch.occupied);
  }

  private beginToward(goals: IntList): void {
    const space = this.space;
    const search = this.search;
    this.patch.build(space);
    this.patch.admitFreed(space);
    search.backward = true;
    search.reset(neighbors, Distance.Zero, Infinity);
    for (let i = 0; i < goals.length; i++) {
      if (space.board.isFree(xOf(goals.items[i]), yOf(goals.items[i]))) search.seed(goals.items[i]);
    }
    search.begin(false);
    this.patch.lift(space);
  }

  look(point: i32): void {
    const space = this.space;
    const nodes = this.search.nodes;
    const cell = space.board.cellAt(xOf(point), yOf(point));
    let node = nodes.find(cell);
    this.cost = Infinity;
    this.next = -1;
    if (node < 0 || !nodes.isClosed(node)) {
      this.patch.apply(space);
      const isFree = space.board.isCellFree(cell);
      node = isFree ? this.settle(cell) : -1;
      if (!isFree && space.board.agentSize === 1) this.stepOut(point, cell);
      this.patch.lift(space);
      if (!isFree && space.board.agentSize > 1) this.searchOut(point);
    }
    if (node < 0) return;
    this.cost = space.toCost(nodes.g[node]);
    if (nodes.parents[node] >= 0) this.next = space.board.pointOf(nodes.keys[nodes.parents[node]]);
  }

  bytes(): f64 {
    const detour = this.detour;
    const field = this.detourField;
    return (
      this.search.nodes.bytes() + (detour === null ? 0 : detour.engine.bytes()) + (field === null ? 0 : field.bytes())
    );
  }

  /** Floods until a cell's cost is final. Returns its node, or -1 if no goal can be reached from it. */
  private settle(cell: i32): i32 {
    const nodes = this.search.nodes;
    let progress = Progress.Paused;
    while (true) {
      const node = nodes.find(cell);
      if (progress !== Progress.Paused || (node >= 0 && nodes.isClosed(node))) return node;
      progress = this.search.run(STRIDE);
    }
  }

  /** From a blocked cell, by its best neighbor. */
  private stepOut(point: i32, cell: i32): void {
    const space = this.space;
    let best: f64 = Infinity;
    for (let moves = space.movesFrom(cell); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const neighbor = cell + space.offset(direction);
      const node = this.settle(neighbor);
      const g = node < 0 ? Infinity : this.search.nodes.g[node] + space.stepCost(direction, neighbor);
      if (g >= best) continue;
      best = g;
      this.cost = space.toCost(g);
      this.next = pack(xOf(point) + dxOf(direction), yOf(point) + dyOf(direction));
    }
  }

  /** Freeing the cells under a large unit opens places that the field does not know, so that takes a query. */
  private searchOut(point: i32): void {
    const space = this.space;
    if (this.detour === null) this.detour = new Query(space.terrain);
    const query = this.detour as Query;
    this.copySettingsTo(query.space, query.patch);
    query.request.method = Method.Jps;
    query.request.tuning.distance = safeDistance(space.rule);
    query.request.start = point;
    query.request.goals.assign(this.patch.occupied);
    query.begin();
    if (query.advance(0x7fffffff) !== Status.Found) return;
    const turn = query.route.points.items[1];
    this.cost = query.cost;
    this.next = pack(xOf(point) + signOf(xOf(turn) - xOf(point)), yOf(point) + signOf(yOf(turn) - yOf(point)));
    if (space.terrain.costOf(space.board.cellAt(xOf(this.next), yOf(this.next))) === 0) this.floodOut(point);
  }

  /**
   * Where steps are free of charge, queries from two places may each lead to the other. Places over the same blocked
   * cells get the same flood, and its steps form a tree.
   */
  private floodOut(point: i32): void {
    if (this.detourField === null) this.detourField = new FlowField(this.space.terrain);
    const field = this.detourField as FlowField;
    this.copySettingsTo(field.space, field.patch);
    field.patch.occupied.push(point);
    field.beginToward(this.patch.occupied);
    field.look(point);
    this.next = field.next;
  }

  /** A detour moves as this field does, over the same avoided and freed cells. */
  private copySettingsTo(space: Space, patch: Patch): void {
    const own = this.space;
    space.configure(own.terrain, own.rule, own.board.agentSize, own.diagonalCost);
    patch.avoided.assign(this.patch.avoided);
    patch.occupied.assign(this.patch.occupied);
  }

  /** Leaves the board as it was, after a call that ran out of memory. */
  abandon(): void {
    const detour = this.detour;
    const field = this.detourField;
    if (detour !== null) detour.patch.lift(detour.space);
    if (field !== null) field.abandon();
    this.patch.lift(this.space);
  }
}

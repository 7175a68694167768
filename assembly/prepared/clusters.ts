import { reachNeighbors } from "../expanders/neighbors";
import { dxOf, dyOf } from "../grid/direction";
import { Patch } from "../grid/patch";
import { pack, xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Route } from "../path/route";
import { tighten } from "../path/shortcuts";
import { Search } from "../search/search";
import { Bytes, newBytes, newInts } from "../target/arrays";
import { greater, lesser, lowestBit } from "../target/integers";
import { Cluster, ClusterBuilder } from "./cluster";
import { RepairableIndex } from "./index-base";

/** The heading of a node that was reached by a stored way through its cluster. */
const ACROSS: i32 = 9;

/**
 * HPA*. The search steps from cell to cell in the clusters of its start and goal, and from entrance to entrance in
 * all others. Entrances are a sample of each border, so its paths are near the cheapest, and it can miss one.
 */
export class Clusters extends RepairableIndex {
  private readonly clusters: Cluster[] = [];
  private readonly perRow: i32;
  private readonly stale: IntList = new IntList();
  private readonly isStale: Bytes;
  private readonly builder: ClusterBuilder;
  private clusterBytes: f64 = 0;

  /** Its clusters are empty until the first repair. */
  constructor(
    space: Space,
    private readonly size: i32,
  ) {
    super(space);
    const perRow = ((space.board.width + size - 1) / size) | 0;
    const count = perRow * (((space.board.height + size - 1) / size) | 0);
    this.perRow = perRow;
    this.isStale = newBytes(count);
    this.builder = new ClusterBuilder(space, size);
    const empty = new Cluster(0, 0, size, newInts(0));
    for (let i = 0; i < count; i++) this.clusters.push(empty);
    this.clusterBytes = empty.bytes() * count;
    this.exact = false;
  }

  /** A stored way stays open when cells are freed. */
  override serves(_space: Space, patch: Patch): bool {
    return patch.closings === 0;
  }

  expand(search: Search, node: i32): void {
    const space = search.space;
    const cell = search.nodes.keys[node];
    const point = space.board.pointOf(cell);
    const home = this.numberAt(point);
    const ofStart = this.numberAt(search.origin);
    const ofGoal = this.numberAt(pack(search.target.x, search.target.y));
    const stepwise = home === ofStart || home === ofGoal;
    // Two stored ways in a row are never cheaper than one.
    if (!stepwise && search.nodes.heading(node) !== ACROSS) this.crossCluster(search, node, this.clusters[home], point);
    let moves = space.movesFrom(cell);
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const neighbor = pack(xOf(point) + dxOf(lowestBit(rest)), yOf(point) + dyOf(lowestBit(rest)));
      const other = this.numberAt(neighbor);
      if (other === ofStart || other === ofGoal) continue;
      if (other === home || this.clusters[other].entranceAt(neighbor) < 0) moves ^= rest & -rest;
    }
    reachNeighbors(search, node, moves);
  }

  override connect(search: Search, _from: i32, to: i32, route: Route): void {
    const point = this.pointOf(search, to);
    if (search.nodes.heading(to) === ACROSS) this.clusters[this.numberAt(point)].cross(point, route);
    else route.lineTo(point);
  }

  override refine(space: Space, route: Route): void {
    tighten(space, route);
  }

  bytes(): f64 {
    return this.clusterBytes;
  }

  /** A cluster is never changed, only replaced, so the two can share them. */
  fork(): RepairableIndex {
    const fork = new Clusters(this.space.on(this.space.terrain), this.size);
    for (let i = 0; i < this.clusters.length; i++) fork.clusters[i] = this.clusters[i];
    fork.clusterBytes = this.clusterBytes;
    return this.passHistoryTo(fork);
  }

  /** A cell on a border also decides the entrances of the cluster beside it. */
  protected invalidate(left: i32, top: i32, right: i32, bottom: i32): void {
    const board = this.space.board;
    const first = this.numberAt(pack(greater(left - 1, 0), greater(top - 1, 0)));
    const last = this.numberAt(pack(lesser(right + 1, board.width - 1), lesser(bottom + 1, board.height - 1)));
    const columns = (last % this.perRow) - (first % this.perRow);
    for (let rowStart = first; rowStart <= last; rowStart += this.perRow) {
      for (let number = rowStart; number <= rowStart + columns; number++) {
        if (this.isStale[number] === 0) this.stale.push(number);
        this.isStale[number] = 1;
      }
    }
  }

  protected mend(): void {
    while (this.stale.length > 0) {
      const number = this.stale.pop();
      const cluster = this.builder.build((number % this.perRow) * this.size, ((number / this.perRow) | 0) * this.size);
      this.clusterBytes += cluster.bytes() - this.clusters[number].bytes();
      this.clusters[number] = cluster;
      this.isStale[number] = 0;
    }
  }

  // @inline
  private numberAt(point: i32): i32 {
    return ((yOf(point) / this.size) | 0) * this.perRow + ((xOf(point) / this.size) | 0);
  }

  private crossCluster(search: Search, node: i32, cluster: Cluster, point: i32): void {
    const space = search.space;
    const entrances = cluster.entrances;
    const row = cluster.entranceAt(point) * entrances.length;
    const g = search.nodes.g[node];
    const scale = space.weighted || space.cheapest === 0 ? 1 : 1 / space.cheapest;
    for (let other = 0; other < entrances.length; other++) {
      const cost = cluster.costs[row + other];
      if (cost === Infinity) continue;
      const x = xOf(entrances[other]);
      const y = yOf(entrances[other]);
      search.reach(node, space.board.cellAt(x, y), x, y, g + cost * scale, ACROSS);
    }
  }
}

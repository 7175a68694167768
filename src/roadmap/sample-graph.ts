import { KdTree, Nearest } from "./kd-tree.js";
import type { PointGraph } from "./lazy-search.js";
import type { Vector } from "./vector.js";

/** How many of its nearest points each point is linked to. */
const NEIGHBORS = 16;

/**
 * Points, each linked both ways to its nearest. A link is a candidate: no space has been asked about it.
 * A query lays its own points over the roadmap as a further graph, and so leaves the one `below` as it was.
 */
export class SampleGraph implements PointGraph {
  /** The id of the first of `points`; lower ids belong to the graph below. */
  readonly firstId: number;
  private readonly tree: KdTree;
  private readonly links = new Map<number, number[]>();

  constructor(
    readonly points: readonly Vector[],
    private readonly below?: SampleGraph,
    neighbors = NEIGHBORS,
  ) {
    this.firstId = below ? below.firstId + below.points.length : 0;
    this.tree = new KdTree(points, this.firstId);
    points.forEach((point, index) => this.link(this.firstId + index, this.nearest(point, neighbors + 1)));
  }

  point(id: number): Vector {
    return id < this.firstId ? this.below!.point(id) : this.points[id - this.firstId];
  }

  neighbors(id: number): readonly number[] {
    const own = this.links.get(id);
    if (id >= this.firstId) return own ?? [];
    return own ? own.concat(this.below!.neighbors(id)) : this.below!.neighbors(id);
  }

  /** The ids of the `count` points nearest to `point`, nearest first. */
  nearest(point: Vector, count: number): number[] {
    const nearest = new Nearest(count);
    this.collect(point, nearest);
    return nearest.ids;
  }

  /** Links one of this graph's own points to `others`, and them to it. */
  link(id: number, others: readonly number[]): void {
    const own = this.linksOf(id);
    for (const other of others) {
      if (other === id || own.includes(other)) continue;
      own.push(other);
      this.linksOf(other).push(id);
    }
  }

  private collect(point: Vector, nearest: Nearest): void {
    this.tree.collect(point, nearest);
    this.below?.collect(point, nearest);
  }

  private linksOf(id: number): number[] {
    let links = this.links.get(id);
    if (!links) this.links.set(id, (links = []));
    return links;
  }
}

import { IntList } from "../collections/int-list";
import { Heap } from "../collections/heap";
import { Graph, NONE } from "./graph";
import { PagedLabels } from "./paged-labels";

/** The distance from every vertex to one goal, flooded outward from the goal only as far as anyone has asked. */
export abstract class Distances {
  /** How many vertices it has expanded. */
  expansions: f64 = 0;

  protected readonly labels: PagedLabels = new PagedLabels();
  /** Labels up to this are final, and the vertices with lower ones are expanded. Infinity once all are. */
  protected horizon: f64 = 0;

  constructor(
    protected graph: Graph,
    public goal: i32,
  ) {}

  /** Infinity where there is no way. */
  // @inline
  from(vertex: i32): f64 {
    const label = this.labels.get(vertex);
    return label >= 0 && label <= this.horizon ? label : this.flood(vertex);
  }

  bytes(): f64 {
    return this.labels.bytes();
  }

  restart(): void {
    this.labels.clear();
    this.labels.add(this.goal, 0);
    this.horizon = 0;
    this.restartFrontier();
  }

  /**
   * Follows an edit that changed the arcs out of these vertices and no others. Most edits leave each of them as far
   * from the goal as it was, and then so is every other vertex. After the rest, the flood starts again.
   */
  follow(changed: IntList): void {
    let holds = true;
    for (let i = 0; holds && i < changed.length; i++) holds = this.dropIfBlocked(changed.items[i]);
    for (let i = 0; holds && i < changed.length; i++) holds = this.confirm(changed.items[i]);
    if (!holds) this.restart();
  }

  protected abstract lengthOf(weight: i32): f64;
  protected abstract restartFrontier(): void;
  /** Moves the horizon on. */
  protected abstract advance(): void;

  private flood(vertex: i32): f64 {
    if (vertex !== this.goal && !this.graph.isFree(vertex)) return this.fromBlocked(vertex);
    while (this.horizon < Infinity && !(this.labels.has(vertex) && this.labels.get(vertex) <= this.horizon)) {
      this.advance();
    }
    return this.labels.has(vertex) ? this.labels.get(vertex) : Infinity;
  }

  /** No flood enters a blocked cell, but a unit that stands on one may leave it. */
  private fromBlocked(vertex: i32): f64 {
    const arcs = this.graph.outgoing;
    const first = arcs.first(vertex);
    let best: f64 = Infinity;
    for (let arc = first; arc < arcs.stop(first); arc++) {
      best = Math.min(best, this.flood(arcs.end(arc)) + this.lengthOf(arcs.weight(arc)));
    }
    return best;
  }

  private dropIfBlocked(vertex: i32): bool {
    if (vertex === this.goal || !this.labels.has(vertex) || this.graph.isFree(vertex)) return true;
    if (this.labels.get(vertex) >= this.horizon) return false;
    this.labels.set(vertex, NONE);
    return true;
  }

  /** Whether a vertex's label agrees with those of its successors. One that was just opened gets its label here. */
  private confirm(vertex: i32): bool {
    if (vertex === this.goal || !this.graph.isFree(vertex)) return true;
    const labels = this.labels;
    const outgoing = this.graph.outgoing;
    const firstOut = outgoing.first(vertex);
    let best: f64 = Infinity;
    for (let arc = firstOut; arc < outgoing.stop(firstOut); arc++) {
      const label = labels.get(outgoing.end(arc));
      if (label >= 0) best = Math.min(best, label + this.lengthOf(outgoing.weight(arc)));
    }
    if (best === Infinity) return !labels.has(vertex);
    if (best >= this.horizon) return false;
    if (labels.has(vertex)) return labels.get(vertex) === best;

    labels.set(vertex, best);
    const incoming = this.graph.incoming;
    const firstIn = incoming.first(vertex);
    for (let arc = firstIn; arc < incoming.stop(firstIn); arc++) {
      const label = labels.get(incoming.end(arc));
      if (label < 0 || label > best + this.lengthOf(incoming.weight(arc))) return false;
    }
    return true;
  }
}

/** Distances in steps, by breadth-first search, a layer at a time. */
export class StepDistances extends Distances {
  private layer: IntList = new IntList();
  private nextLayer: IntList = new IntList();

  constructor(graph: Graph, goal: i32) {
    super(graph, goal);
    this.restart();
  }

  protected override restartFrontier(): void {
    this.layer.clear();
    this.layer.push(this.goal);
  }

  protected override advance(): void {
    const arcs = this.graph.incoming;
    const labels = this.labels;
    const layer = this.layer;
    const next = this.nextLayer;
    const steps = (this.horizon as i32) + 1;
    this.expansions += layer.length;
    next.clear();
    labels.spreadWithinTiles(layer, arcs.directions.of, steps, next);
    for (let i = 0; i < layer.length; i++) {
      const first = arcs.first(layer.items[i]);
      const ends = arcs.ends.items;
      for (let arc = first, stop = arcs.stop(first); arc < stop; arc++) {
        const vertex = ends[arc];
        if (labels.has(vertex)) continue;
        labels.add(vertex, steps);
        next.push(vertex);
      }
    }
    this.horizon = next.length > 0 ? (steps as f64) : Infinity;
    this.layer = next;
    this.nextLayer = layer;
  }

  protected override lengthOf(_weight: i32): f64 {
    return 1;
  }
}

/** Distances by the weights of arcs, by Dijkstra's algorithm. */
export class WeightedDistances extends Distances {
  private readonly open: Heap = new Heap();

  constructor(graph: Graph, goal: i32) {
    super(graph, goal);
    this.restart();
  }

  protected override restartFrontier(): void {
    this.open.clear();
    this.open.push(this.goal, 0);
  }

  protected override advance(): void {
    const arcs = this.graph.incoming;
    const labels = this.labels;
    const open = this.open;
    const distance = this.horizon;
    while (open.lowest() === distance) {
      const vertex = open.pop();
      if (labels.get(vertex) !== distance) continue;
      this.expansions++;
      const first = arcs.first(vertex);
      for (let arc = first; arc < arcs.stop(first); arc++) {
        const end = arcs.end(arc);
        const through = distance + arcs.weight(arc);
        if (labels.has(end) && labels.get(end) <= through) continue;
        labels.set(end, through);
        open.push(end, through);
      }
    }
    this.horizon = open.lowest();
  }

  protected override lengthOf(weight: i32): f64 {
    return weight;
  }
}

/** The distances that units steer by. */
export function distancesTo(graph: Graph, goal: i32): Distances {
  if (graph.source.isUniform) return new StepDistances(graph, goal);
  return new WeightedDistances(graph, goal);
}

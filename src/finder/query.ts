import { Rule } from "../../assembly/grid/movement.js";
import type { Patch } from "../../assembly/grid/patch.js";
import type { Space } from "../../assembly/grid/space.js";
import type { IntList } from "../../assembly/int-list.js";
import { Method } from "../../assembly/query/engine.js";
import { NODE_FIELDS, type Listing } from "../../assembly/query/listing.js";
import { Status, type Query as KernelQuery } from "../../assembly/query/query.js";
import { explain, type Instance } from "../kernel/instance.js";
import { writeList } from "../kernel/lists.js";
import { Resource } from "../kernel/resource.js";
import { unpackPoint } from "../grid/packed.js";
import type { Point } from "../base/point.js";
import type { Terrain } from "../grid/terrain.js";
import type { Index } from "./indexes/index-resource.js";
import { nameOfMethod } from "./algorithms.js";
import { makePath, type Path, type PathStatus } from "./path.js";
import type { Request, Terms } from "./request.js";
import type { SearchNode } from "./search.js";
import type { Movement, Settings } from "./settings.js";

/** The most expansions in one call: the kernel counts them in 32 bits. */
const LARGEST_BUDGET = 2 ** 30;

const STATUS_NAMES: Readonly<Record<number, PathStatus>> = {
  [Status.Found]: "found",
  [Status.None]: "none",
  [Status.Partial]: "partial",
  [Status.Stopped]: "stopped",
};

/** A query in the kernel, with the nodes of its search. It can be used again and again. */
export class Query extends Resource<KernelQuery> {
  private readonly space: Space;
  private readonly patch: Patch;
  private readonly goals: IntList;
  private readonly route: IntList;

  constructor({ instance, handle }: Terrain) {
    const { kernel } = instance;
    super(instance, kernel.newQuery(handle), kernel.queryBytes);
    this.space = kernel.querySpace(this.handle);
    this.patch = kernel.queryPatch(this.handle);
    this.goals = kernel.queryGoals(this.handle);
    this.route = kernel.queryRoute(this.handle);
  }

  begin(terrain: Terrain, index: Index | undefined, settings: Settings, { start, goals, terms }: Request): void {
    const { instance, handle } = this;
    const { method, distance, weight, highGFirst, beamWidth, exact, fewestTurns } = settings;
    const { within, closest, smooth, maxCost, maxExpansions } = terms;
    this.configure(terrain, settings, terms.avoid);
    writeList(instance, this.goals, goals);
    const indexHandle = index === undefined ? null : index.handle;
    instance.kernel.setMethod(handle, method, indexHandle, distance, weight, highGFirst, beamWidth, exact, fewestTurns);
    instance.kernel.beginQuery(handle, start, within, closest, smooth, maxCost, maxExpansions);
  }

  /** Returns true once it is done. */
  advance(expansions: number): boolean {
    return this.instance.kernel.advanceQuery(this.handle, Math.min(expansions, LARGEST_BUDGET)) !== Status.Searching;
  }

  /** The answer of a query that is done. */
  path(index: Index | undefined, settings: Settings, terms: Terms): Path {
    const { instance } = this;
    const { kernel } = instance;
    const outcome = instance.doubles(kernel.queryOutcome(this.handle));
    const points = instance.ints(kernel.listItems(this.route));
    const waypoints = new Array<Point>(kernel.listLength(this.route));
    for (let i = 0; i < waypoints.length; i++) waypoints[i] = unpackPoint(points[i]);
    const method: Method = outcome[2];
    return makePath(
      {
        status: STATUS_NAMES[outcome[0]],
        cost: outcome[1],
        waypoints,
        anyAngle: terms.smooth || method === Method.Theta,
        algorithm: method === Method.Indexed ? index!.algorithm : nameOfMethod(method),
        stats: { expanded: outcome[3], generated: outcome[4], peakNodes: outcome[5] },
      },
      settings.rule !== Rule.Never,
    );
  }

  nodes(closed: boolean): SearchNode[] {
    return this.read(this.instance.kernel.listNodes(this.handle, closed));
  }

  reachable(terrain: Terrain, movement: Movement, start: number, { avoid, maxCost }: Terms): SearchNode[] {
    this.configure(terrain, movement, avoid);
    return this.read(this.instance.kernel.listReachable(this.handle, start, maxCost));
  }

  /** Whether a unit can follow the lines between points, where it counts as free at each of `occupied`. */
  canFollow(terrain: Terrain, movement: Movement, points: number[], occupied: number[], anyAngle: boolean): boolean {
    const { instance } = this;
    this.configure(terrain, movement, []);
    writeList(instance, instance.kernel.occupiedPoints(this.patch), occupied);
    writeList(instance, this.goals, points);
    return Boolean(instance.kernel.isWalkable(this.handle, anyAngle));
  }

  /** Ends its use after the kernel threw, leaving the grid as it was. Returns the error to pass on. */
  abandon(error: unknown): unknown {
    this.instance.kernel.abandonQuery(this.handle);
    this.release();
    return explain(this.instance, error, "finish this search");
  }

  private configure(terrain: Terrain, { rule, agentSize, diagonalCost }: Movement, avoid: readonly number[]): void {
    const { kernel } = this.instance;
    kernel.configureSpace(this.space, terrain.handle, rule, agentSize, diagonalCost);
    kernel.clearPatch(this.patch);
    if (avoid.length > 0) writeList(this.instance, kernel.avoidedPoints(this.patch), avoid);
  }

  private read(listing: Listing): SearchNode[] {
    const { kernel } = this.instance;
    const values = this.instance.doubles(kernel.listingValues(listing));
    return Array.from({ length: kernel.listingCount(listing) }, (_, node) => {
      const place = node * NODE_FIELDS;
      const { x, y } = unpackPoint(values[place]);
      const parent = values[place + 3] < 0 ? undefined : unpackPoint(values[place + 3]);
      return { x, y, g: values[place + 1], h: values[place + 2], parent };
    });
  }
}

// The nodes of a flood on a large map are not worth keeping for the next query.
const MOST_KEPT_BYTES = 48 * 2 ** 20;

const idleQueries = new WeakMap<Instance, Query>();

/** Lends the query that all finders of an instance share, so that a finder holds no nodes of its own. */
export function withQuery<Result>(terrain: Terrain, use: (query: Query) => Result): Result {
  const { instance } = terrain;
  let query = idleQueries.get(instance);
  try {
    if (query === undefined) idleQueries.set(instance, (query = new Query(terrain)));
    const result = use(query);
    if (instance.kernel.queryBytes(query.handle) > MOST_KEPT_BYTES) {
      idleQueries.delete(instance);
      query.release();
    }
    terrain.settle();
    return result;
  } catch (error) {
    idleQueries.delete(instance);
    throw query === undefined ? explain(instance, error, "start a search") : query.abandon(error);
  }
}

/** Answers a request in one go. */
export function runQuery(terrain: Terrain, index: Index | undefined, settings: Settings, request: Request): Path {
  return withQuery(terrain, (query) => {
    query.begin(terrain, index, settings, request);
    while (!query.advance(Infinity));
    return query.path(index, settings, request.terms);
  });
}

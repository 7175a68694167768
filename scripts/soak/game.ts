// The operations of the soak, each made on a real grid and checked against the model.
import assert from "node:assert/strict";
import { Grid, Pathfinder, type FlowField, type Path, type Point } from "gridleap";
import { dice, type Dice } from "../../bench/inputs/generate.js";
import { CHEAPEST, Model, type Unit } from "./model.js";

const UNITS: Unit[] = [{}, { diagonals: "never" }, { agentSize: 2 }, { costs: { water: 3, door: Infinity } }];

/** Edits draw from these, so the map tends to a steady mixture, however long the game runs. */
const COSTS = [1, 1, 1, 1, 1, 1, 2, 4, CHEAPEST];
const WALL_PERCENT = 5;
const MOST_LINKS = 50;
const MOST_THIN_WALLS = 200;

/** How far a goal is from its start, along each axis. */
const REACH = 8;

function assertCost(actual: number, right: number, what: string): void {
  assert.ok(
    actual === right || Math.abs(actual - right) <= 1e-9 * Math.min(actual, right),
    `${what} costs ${actual}, not ${right}`,
  );
}

export class Game {
  /** The milliseconds spent in the library since this was last set to 0. */
  busy = 0;
  private readonly roll: Dice;
  private readonly model: Model;
  private readonly grid: Grid;
  /** One for each of the units, and a prepared one for the first. */
  private readonly finders: { unit: Unit; finder: Pathfinder }[];
  /** A field that lives as long as the game. */
  private readonly rally: { goal: Point; field: FlowField };
  private readonly thinWalls: [Point, Point][] = [];
  private pending: Promise<void>[] = [];
  /** A clone from some frames ago, and what a query on it must still cost. */
  private snapshot?: { grid: Grid; start: Point; goal: Point; cost: number };

  /** Each operation, with its share of the hundred in a frame. */
  private readonly operations = Object.values<[number, () => void]>({
    setCost: [40, () => this.paint(1, this.roll(100) < WALL_PERCENT ? Infinity : this.any([1, 1, 1, this.any(COSTS)]))],
    fill: [8, () => this.paint(2 + this.roll(4), this.any(COSTS))],
    kind: [10, () => this.setKind()],
    thinWall: [3, () => this.moveThinWall()],
    link: [1, () => this.moveLink()],
    read: [24, () => this.read()],
    findPath: [8, () => this.findPath()],
    findPathAsync: [2, () => this.findPathAsync()],
    droppedField: [1, () => this.askNewField()],
    keptField: [1, () => this.askKeptField()],
    range: [1, () => this.askRange()],
    clone: [1, () => this.replaceSnapshot()],
  }).flatMap(([share, operation]) => new Array<() => void>(share).fill(operation));

  constructor(side: number, seed: number) {
    this.roll = dice(seed);
    this.model = new Model(side);
    this.grid = new Grid(side, side);
    for (let patch = 0; patch < (side * side) / 200; patch++) this.paint(2 + this.roll(8), this.any(COSTS));
    this.finders = [...UNITS, UNITS[0]].map((unit) => ({ unit, finder: new Pathfinder(this.grid, unit) }));
    this.finders.at(-1)!.finder.prepare();
    const goal = this.anywhere();
    this.rally = { goal, field: this.finders[0].finder.flowField(goal) };
  }

  /** Plays operations chosen at random, and waits for the searches that they began. */
  async playFrame(operations: number): Promise<void> {
    for (let i = 0; i < operations; i++) this.any(this.operations)();
    const began = performance.now();
    await Promise.all(this.pending.splice(0));
    this.busy += performance.now() - began;
  }

  private timed<Result>(call: () => Result): Result {
    const began = performance.now();
    const result = call();
    this.busy += performance.now() - began;
    return result;
  }

  private any<Item>(items: Item[]): Item {
    return items[this.roll(items.length)];
  }

  /** The top left of a square of this size. */
  private anywhere(size = 1): Point {
    return { x: this.roll(this.model.side + 1 - size), y: this.roll(this.model.side + 1 - size) };
  }

  private near({ x, y }: Point): Point {
    const shift = (value: number): number =>
      Math.min(Math.max(value - REACH + this.roll(2 * REACH + 1), 0), this.model.side - 1);
    return { x: shift(x), y: shift(y) };
  }

  /** A place where a unit fits: anywhere, or near a point. */
  private placeFor(unit: Unit, center?: Point): Point {
    for (;;) {
      const place = center ? this.near(center) : this.anywhere();
      if (this.model.charge(unit, place.x, place.y) < Infinity) return place;
    }
  }

  private paint(size: number, cost: number): void {
    const { x, y } = this.anywhere(size);
    this.timed(() =>
      size === 1 ? this.grid.setCost(x, y, cost) : this.grid.fill({ x, y, width: size, height: size }, cost),
    );
    for (let row = y; row < y + size; row++) {
      const first = this.model.cellOf({ x, y: row });
      this.model.costs.fill(cost, first, first + size);
    }
  }

  private setKind(): void {
    const [point, kind] = [this.anywhere(), this.roll(25) > 0 ? "ground" : this.any(["water", "door"])];
    this.timed(() => this.grid.setKind(point.x, point.y, kind));
    this.model.kinds[this.model.cellOf(point)] = kind;
  }

  private setThinWall(from: Point, to: Point, blocked: boolean): void {
    this.timed(() => this.grid.setMoveBlocked(from, to, blocked));
    (this.model.thinWalls[this.model.cellOf(from)] ??= new Set())[blocked ? "add" : "delete"](this.model.cellOf(to));
    if (this.model.thinWalls[this.model.cellOf(from)]?.size === 0)
      this.model.thinWalls[this.model.cellOf(from)] = undefined;
  }

  private moveThinWall(): void {
    if (this.thinWalls.length === MOST_THIN_WALLS) this.setThinWall(...this.thinWalls.shift()!, false);
    const { x, y } = this.anywhere(2);
    const beside = this.any([
      { x: x + 1, y },
      { x, y: y + 1 },
    ]);
    const move = this.any<[Point, Point]>([
      [{ x, y }, beside],
      [beside, { x, y }],
    ]);
    this.thinWalls.push(move);
    this.setThinWall(...move, true);
  }

  private moveLink(): void {
    const { model } = this;
    if (model.links.size === MOST_LINKS) {
      const [[oldest, { to }]] = model.links;
      this.timed(() => this.grid.removeLink(model.pointOf(oldest), model.pointOf(to)));
      model.links.delete(oldest);
    }
    const from = this.anywhere();
    const to = this.near(from);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < 2 || model.links.has(model.cellOf(from))) return;
    this.timed(() => this.grid.addLink(from, to, CHEAPEST * length));
    model.links.set(model.cellOf(from), { to: model.cellOf(to), cost: CHEAPEST * length });
  }

  private read(): void {
    const { x, y } = this.anywhere();
    const cell = this.model.cellOf({ x, y });
    const seen = this.timed(() => [this.grid.getCost(x, y), this.grid.getKind(x, y)]);
    assert.deepEqual(seen, [this.model.costs[cell], this.model.kinds[cell]]);
  }

  private anyQuery(): { unit: Unit; finder: Pathfinder; start: Point; goal: Point; what: string } {
    const { unit, finder } = this.any(this.finders);
    const start = this.placeFor(unit);
    const goal = this.near(start);
    return { unit, finder, start, goal, what: JSON.stringify({ unit, prepared: finder.prepared, start, goal }) };
  }

  private findPath(): void {
    const { unit, finder, start, goal, what } = this.anyQuery();
    const crowd = Array.from({ length: this.any([0, 0, 6]) }, () => this.near(start));
    const avoid = crowd.filter(({ x, y }) => Math.abs(x - start.x) > 1 || Math.abs(y - start.y) > 1);
    const path = this.timed(() => finder.findPath(start, goal, { avoid }));
    assertCost(path.cost, this.model.cheapest(unit, start, goal, avoid), `the path for ${what}`);
    if (path.status !== "found") return;
    const cells = this.timed(() => path.cells());
    assert.deepEqual([cells[0], cells.at(-1)], [start, goal]);
    assertCost(path.cost, this.model.walk(unit, cells, avoid), `the walk for ${what}`);
  }

  /** It must answer for the grid as it is now, whatever the rest of the frame does to it. */
  private findPathAsync(): void {
    const { unit, finder, start, goal, what } = this.anyQuery();
    const right = this.model.cheapest(unit, start, goal);
    const check = ({ cost }: Path): void => assertCost(cost, right, `the async path for ${what}`);
    this.pending.push(this.timed(() => finder.findPathAsync(start, goal)).then(check));
  }

  private askNewField(): void {
    const { unit, finder, start } = this.anyQuery();
    const goal = this.placeFor(unit, start);
    const cost = this.timed(() => finder.flowField(goal).costAt(start));
    assertCost(
      cost,
      this.model.cheapest(unit, start, goal),
      `a new field for ${JSON.stringify({ unit, start, goal })}`,
    );
  }

  private askKeptField(): void {
    const { rally, model } = this;
    const [unit] = UNITS;
    // A field's goal counts as free, which the model does not know.
    if (this.roll(50) === 0 || model.charge(unit, rally.goal.x, rally.goal.y) === Infinity) {
      rally.goal = this.placeFor(unit);
      this.timed(() => rally.field.retarget(rally.goal));
    }
    const start = this.placeFor(unit, rally.goal);
    const cost = this.timed(() => rally.field.costAt(start));
    assertCost(cost, model.cheapest(unit, start, rally.goal), `the kept field from ${JSON.stringify(start)}`);
  }

  private askRange(): void {
    const { unit, finder, start, goal, what } = this.anyQuery();
    // No sum of steps comes within rounding of this.
    const maxCost = 8.01;
    const right = this.model.cheapest(unit, start, goal);
    const cost = this.timed(() => finder.range(start, { maxCost }).costAt(goal));
    assertCost(cost, right <= maxCost ? right : Infinity, `the range for ${what}`);
  }

  private replaceSnapshot(): void {
    const old = this.snapshot;
    if (old !== undefined) {
      const { cost } = this.timed(() => new Pathfinder(old.grid).findPath(old.start, old.goal));
      assertCost(cost, old.cost, `the path on a clone from ${JSON.stringify(old.start)}`);
    }
    const start = this.placeFor(UNITS[0]);
    const goal = this.near(start);
    const cost = this.model.cheapest(UNITS[0], start, goal);
    this.snapshot = { grid: this.timed(() => this.grid.clone()), start, goal, cost };
  }
}

import { Pathfinder, type FlowField, type Grid, type Point } from "gridleap";
import { UNIT_COSTS } from "../maps/kinds.js";
import { cellAt, isWall, toGrid, WALL, type Level } from "../maps/level.js";
import { between, seeded } from "../maps/random.js";
import { largestRegion } from "../maps/regions.js";
import { applyStroke, type Stroke } from "../maps/stroke.js";
import { shadeOf } from "../stage/shades.js";
import { clearShare } from "./tail.js";

/** Each unit is its head and its tail (x and y each), and the shade of its cost. */
export const UNIT_FIELDS = 5;

/** How far behind a unit its tail is. */
const TAIL_SECONDS = 0.11;

interface Unit {
  /** The cell that it is heading for. */
  cell: Point;
  x: number;
  y: number;
  tailX: number;
  tailY: number;
  /** Its own place within every cell, so that units spread into lanes. */
  readonly offset: Point;
  readonly speed: number;
}

/** Units that all follow one flow field. One that arrives starts again somewhere else. */
export class Crowd {
  /** How many units had no way to the target at the latest move. */
  stranded = 0;
  private readonly grid: Grid;
  private readonly finder: Pathfinder;
  private readonly field: FlowField;
  /** Where units are born. It is kept through edits, so that both sides of a new wall have some. */
  private readonly region: Int32Array;
  private readonly units: Unit[];
  private readonly random = seeded(1);
  /** The cost that gets the last shade. */
  private readonly span: number;

  constructor(
    private readonly level: Level,
    size: number,
  ) {
    this.grid = toGrid(level);
    this.finder = new Pathfinder(this.grid, { costs: UNIT_COSTS.walker });
    this.region = largestRegion(level);
    this.field = this.finder.flowField(this.anywhere());
    this.span = 0.55 * (level.width + level.height);
    const pace = 1.7 * Math.sqrt(Math.max(level.width, level.height));
    this.units = Array.from({ length: size }, () => {
      const offset = { x: 0.15 + 0.7 * this.random(), y: 0.15 + 0.7 * this.random() };
      return { ...this.birth(offset), offset, speed: pace * (0.6 + 0.8 * this.random()) };
    });
  }

  /** Leads the crowd to the free cell nearest to a point, and gives that cell. */
  retarget(point: Point): Point {
    const target = this.finder.nearestFree(point) ?? point;
    this.field.retarget(target);
    return target;
  }

  /** The field follows the grid's edits by itself. */
  paint(stroke: Stroke): void {
    applyStroke(stroke, this.level, this.grid);
  }

  /** The field's costs as a shade for each cell. */
  shades(): Uint8Array {
    const shades = new Uint8Array(this.grid.width * this.grid.height);
    for (let index = 0; index < shades.length; index++) {
      if (this.level.costs[index] === WALL) continue;
      const cost = this.field.costAt(cellAt(this.grid, index));
      if (cost < Infinity) shades[index] = shadeOf(cost / this.span);
    }
    return shades;
  }

  advance(seconds: number): Float32Array {
    const packed = new Float32Array(this.units.length * UNIT_FIELDS);
    const catchUp = 1 - Math.exp(-seconds / TAIL_SECONDS);
    this.stranded = 0;
    this.units.forEach((unit, place) => {
      if (this.isWalledIn(unit)) Object.assign(unit, this.birth(unit.offset));
      this.move(unit, unit.speed * seconds);
      unit.tailX += (unit.x - unit.tailX) * catchUp;
      unit.tailY += (unit.y - unit.tailY) * catchUp;
      const { x, y, tailX, tailY } = unit;
      const share = clearShare(this.level, unit, { x: tailX, y: tailY });
      const cost = this.field.costAt(unit.cell);
      if (cost === Infinity) this.stranded++;
      packed.set(
        [x, y, x + share * (tailX - x), y + share * (tailY - y), shadeOf(cost / this.span)],
        place * UNIT_FIELDS,
      );
    });
    return packed;
  }

  private isWalledIn({ cell, x, y }: Unit): boolean {
    return isWall(this.level, cell.x, cell.y) || isWall(this.level, Math.floor(x), Math.floor(y));
  }

  private move(unit: Unit, stride: number): void {
    for (let left = stride; ;) {
      const [dx, dy] = [unit.cell.x + unit.offset.x - unit.x, unit.cell.y + unit.offset.y - unit.y];
      const gap = Math.hypot(dx, dy);
      const share = gap > left ? left / gap : 1;
      unit.x += dx * share;
      unit.y += dy * share;
      if (share < 1) return;
      left -= gap;
      const next = this.field.next(unit.cell);
      if (next === undefined) break;
      unit.cell = next;
    }
    // A unit that is cut off from the target waits.
    if (this.field.costAt(unit.cell) === 0) Object.assign(unit, this.birth(unit.offset));
  }

  private birth(offset: Point): Omit<Unit, "offset" | "speed"> {
    const cell = this.anywhere();
    const [x, y] = [cell.x + offset.x, cell.y + offset.y];
    return { cell, x, y, tailX: x, tailY: y };
  }

  private anywhere(): Point {
    const cell = cellAt(this.grid, this.region[between(this.random, 0, this.region.length - 1)] ?? 0);
    return this.finder.nearestFree(cell) ?? cell;
  }
}

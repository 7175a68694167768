import type { Grid } from "../../index.js";
import type { Rectangle } from "../../base/point.js";
import { COVERED, trace, type Visit } from "./footprint.js";
import { forEachTile, type Layer } from "./layers.js";
import type { Level } from "./level.js";
import { add, type Outline, transformed } from "./outlines.js";
import { PARITIES, parityOf } from "./projection.js";
import type { Role, Rules } from "./rules.js";
import type { Surface } from "./surface.js";
import { imageInCell } from "./tile-image.js";
import { Walls } from "./walls.js";

/** The marks that a tile's shapes leave, at distances from its cell. */
type Stamp = { dx: number; dy: number; marks: number }[];

/** Writes a level into a grid of its size, layer by layer from the bottom. */
export class Painter {
  private readonly walls: Walls;

  constructor(
    private readonly grid: Grid,
    private readonly surface: Surface,
    private readonly level: Level,
    private readonly rules: Rules,
  ) {
    this.walls = new Walls(surface, level.projection.tiling);
  }

  paint(): void {
    for (const layer of this.level.layers.filter((each) => this.rules.reads(each))) {
      this.paintTiles(layer);
      this.paintObjects(layer);
    }
    // Walls go last: setting a cost opens a cell, and a wall that is opened later gets back the cost under it.
    this.walls.build(this.grid);
  }

  private paintTiles(layer: Layer): void {
    const known = new Map<number, { gid: number; role: Role; stamps: Stamp[] }>();
    let tile: ReturnType<typeof known.get>;
    forEachTile(layer, this.level.bounds, (x, y, gid) => {
      if (tile?.gid !== gid) tile = known.get(gid);
      if (!tile)
        known.set(gid, (tile = { gid, role: this.rules.ofTile(this.level.palette.tile(gid), layer), stamps: [] }));
      const { role, stamps } = tile;
      this.paintCell(x, y, COVERED, role);
      if (role.wallShapes.length === 0) return;
      const stamp = (stamps[parityOf(x, y)] ??= this.stampOf(gid, role.wallShapes, parityOf(x, y)));
      for (const { dx, dy, marks } of stamp) this.walls.mark(x + dx, y + dy, marks);
    });
  }

  /** Shapes are traced once for a tile, however often it is placed. */
  private stampOf(gid: number, shapes: Outline[], parity: number): Stamp {
    const { palette, projection } = this.level;
    const cell = PARITIES[parity];
    const [center, draw] = [projection.toWorld(cell), imageInCell(palette.tile(gid), gid, projection)];
    const { width, height } = this.grid;
    const reach = { x: -width, y: -height, width: 2 * width + 2, height: 2 * height + 2 };
    const stamp = new Map<string, Stamp[number]>();
    for (const shape of shapes) {
      const outline = transformed(shape, (point) => add(center, draw(point)));
      this.trace(outline, reach, (x, y, marks) => {
        const key = `${x} ${y}`;
        stamp.set(key, { dx: x - cell.x, dy: y - cell.y, marks: marks | (stamp.get(key)?.marks ?? 0) });
      });
    }
    return [...stamp.values()];
  }

  private paintObjects(layer: Layer): void {
    const { area } = this.surface;
    for (const object of this.level.objects.get(layer)!) {
      if (!object.outline) continue;
      const role = this.rules.ofObject(object, layer);
      if (role.isWall || (role.cost ?? role.kind) !== undefined) {
        this.trace(object.outline, area, (x, y, marks) => this.paintCell(x, y, marks, role));
      }
      for (const shape of role.wallShapes) this.trace(shape, area, this.walls.mark);
    }
  }

  private paintCell(x: number, y: number, marks: number, { isWall, cost, kind }: Role): void {
    if (isWall) this.walls.mark(x, y, marks);
    const index = marks === COVERED && (cost ?? kind) !== undefined ? this.surface.indexAt(x, y) : -1;
    if (index < 0) return;
    const cell = this.surface.cellOf(index);
    if (cost !== undefined) this.grid.setCost(cell.x, cell.y, cost);
    if (kind !== undefined) this.grid.setKind(cell.x, cell.y, kind);
  }

  private trace(outline: Outline, area: Rectangle, visit: Visit): void {
    const { toTiling, tiling } = this.level.projection;
    trace(transformed(outline, toTiling), tiling, area, visit);
  }
}

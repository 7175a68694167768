import type { Terrain as KernelTerrain } from "../../assembly/grid/terrain.js";
import { explain, type Instance } from "../kernel/instance.js";
import { Resource } from "../kernel/resource.js";
import type { Size } from "../base/point.js";

/** All that a terrain holds, in the kernel's layout, as it goes to another instance or thread. */
export interface TerrainData extends Size {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly costs: Float64Array;
  readonly walls: Uint8Array;
  readonly wallCount: number;
}

/** Writes one row's costs, with Infinity for blocked. */
export type RowReader = (y: number, costs: Float64Array) => void;

/** A map in the kernel. Clones and unfinished searches share one, so it is edited only while it has one holder. */
export class Terrain extends Resource<KernelTerrain> implements Size {
  private constructor(
    instance: Instance,
    readonly width: number,
    readonly height: number,
  ) {
    super(instance, instance.kernel.newTerrain(width, height), instance.kernel.terrainBytes);
  }

  /** All free. */
  static open(instance: Instance, size: Size): Terrain {
    return Terrain.make(instance, size, ({ handle }) => instance.kernel.openAll(handle));
  }

  static fromRows(instance: Instance, size: Size, readRow: RowReader): Terrain {
    return Terrain.make(instance, size, ({ handle }) => {
      // Reading a row runs the user's code, which may grow the memory or start the collector.
      const costs = new Float64Array(size.width);
      const row = new Resource(instance, instance.kernel.newDoubles(size.width));
      try {
        for (let y = 0; y < size.height; y++) {
          readRow(y, costs);
          instance.doubles(row.handle).set(costs);
          instance.kernel.loadRow(handle, y, row.handle);
        }
      } finally {
        row.release();
      }
    });
  }

  /** `read` is called again after each allocation, so it may give views. */
  static fromData(instance: Instance, read: () => TerrainData): Terrain {
    const { width, height, costs, wallCount } = read();
    const hasCosts = costs.length > 0;
    return Terrain.make(instance, { width, height }, (terrain) => {
      instance.kernel.reserve(terrain.handle, hasCosts, wallCount);
      const source = read();
      const copy = terrain.views();
      copy.rows.set(source.rows);
      copy.columns.set(source.columns);
      copy.costs.set(source.costs);
      if (wallCount > 0) copy.walls.set(source.walls);
    });
  }

  private static make(instance: Instance, { width, height }: Size, fill: (terrain: Terrain) => void): Terrain {
    let terrain: Terrain | undefined;
    try {
      terrain = new Terrain(instance, width, height);
      fill(terrain);
      terrain.weigh();
      terrain.settle();
      return terrain;
    } catch (error) {
      terrain?.release();
      throw explain(instance, error, `hold a ${width} × ${height} grid`);
    }
  }

  /** Good only until the next call into the kernel. */
  views(): TerrainData {
    const { instance, handle, width, height } = this;
    const { kernel } = instance;
    return {
      width,
      height,
      rows: instance.ints(kernel.rowBits(handle)),
      columns: instance.ints(kernel.columnBits(handle)),
      costs: instance.doubles(kernel.cellCosts(handle)),
      walls: instance.bytes(kernel.walls(handle)),
      wallCount: kernel.wallCount(handle),
    };
  }

  /** A copy that owns its arrays. */
  toData(): TerrainData {
    const { rows, columns, costs, walls, ...rest } = this.views();
    return { ...rest, rows: rows.slice(), columns: columns.slice(), costs: costs.slice(), walls: walls.slice() };
  }

  /** Whether it has equal costs and no blocked moves. */
  get isUniform(): boolean {
    return Boolean(this.instance.kernel.hasEqualCosts(this.handle)) && !this.hasBlockedMoves;
  }

  get hasBlockedMoves(): boolean {
    return this.instance.kernel.wallCount(this.handle) > 0;
  }
}

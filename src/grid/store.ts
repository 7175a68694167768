import { explain, type Instance } from "../kernel/instance.js";
import type { Index } from "../finder/indexes/index-resource.js";
import { Terrain } from "./terrain.js";

/** What one grid has in the kernel: its terrain, copied on write, and the indexes that its finders share. */
export class Store {
  /** Raised by every edit that changes something. */
  version = 0;

  private held: Terrain | undefined;
  private indexes: Map<string, Index> | undefined;

  constructor(terrain: Terrain) {
    this.held = terrain;
  }

  get terrain(): Terrain {
    if (this.held === undefined) throw new Error("the grid was used after dispose(). Make a new one.");
    return this.held;
  }

  /** Runs a change, which returns whether it did change anything. */
  edit(change: (terrain: Terrain) => boolean): void {
    if (this.terrain.isShared) this.moveTo(this.roomyInstance());
    const { terrain } = this;
    try {
      if (change(terrain)) this.version++;
    } catch (error) {
      throw explain(terrain.instance, error, `edit a ${terrain.width} × ${terrain.height} grid`);
    }
    terrain.settle();
  }

  /** Call before making something that may be dropped without being released. */
  makeRoom(): void {
    const instance = this.roomyInstance();
    if (instance !== this.terrain.instance) this.moveTo(instance);
  }

  index(key: string): Index | undefined {
    return this.indexes?.get(key);
  }

  /** Takes over the caller's hold on the index. */
  setIndex(key: string, index: Index | undefined): void {
    this.index(key)?.release();
    if (index === undefined) this.indexes?.delete(key);
    else (this.indexes ??= new Map()).set(key, index);
  }

  dispose(): void {
    this.indexes?.forEach((index) => index.release());
    this.held?.release();
    this.held?.instance.tidy();
    this.indexes = this.held = undefined;
  }

  private roomyInstance(): Instance {
    const { instance } = this.terrain;
    let ownBytes = this.terrain.bytes;
    this.indexes?.forEach((index) => (ownBytes += index.instance === instance ? index.bytes : 0));
    return instance.withRoom(ownBytes);
  }

  private moveTo(instance: Instance): void {
    const source = this.terrain;
    const copy = Terrain.fromData(instance, () => source.views());
    instance.kernel.markAsCopy(copy.handle);
    if (this.indexes !== undefined && instance === source.instance) instance.kernel.passLog(source.handle, copy.handle);
    this.held = copy;
    source.release();
  }
}

import type { KernelMap } from "../kernel/kernel-map.js";
import type { Edit } from "../kernel/names.js";
import { Feed, type Mark } from "./feed.js";
import { Kinds } from "./kinds.js";
import type { Revision } from "./revision.js";

/** Something that lives as long as its grid. */
export interface Possession {
  release(): void;
}

/** What one grid has behind its public face: its state of the map, its kinds, and the indexes that its finders share. */
export class Store {
  /** Raised by every edit that changes something. */
  version = 0;

  private held: Revision | undefined;
  private ownKinds: Kinds | undefined;
  private feed: Feed | undefined;
  private indexes: Map<string, Possession> | undefined;

  constructor(revision: Revision, kinds?: Kinds) {
    this.held = revision;
    this.ownKinds = kinds;
  }

  get revision(): Revision {
    if (this.held === undefined) throw new Error("the grid was used after dispose(). Make a new one.");
    return this.held;
  }

  /** The map as this grid has it. Ask again after any call into the user's code. */
  get map(): KernelMap {
    const { revision } = this;
    if (revision.isAside) revision.moveIfCrowded();
    return revision.map;
  }

  get isDisposed(): boolean {
    return this.held === undefined;
  }

  get kinds(): Kinds {
    return (this.ownKinds ??= new Kinds());
  }

  edit(edit: Edit, first: number, second: number, value: number): void {
    const { revision } = this;
    revision.moveIfCrowded();
    if (!revision.edit(edit, first, second, value)) return;
    this.version++;
    this.feed?.note(edit, first, second, value);
  }

  clone(): Store {
    return new Store(this.revision.share(), this.ownKinds?.clone());
  }

  /** The grid as it is now, for a copy elsewhere to be brought to. */
  mark(): Mark {
    return (this.feed ??= new Feed()).mark(this.map);
  }

  /** Call when a copy elsewhere is no longer kept up. */
  stopFeeding(): void {
    this.feed?.rest();
  }

  index(key: string): Possession | undefined {
    return this.indexes?.get(key);
  }

  /** Takes over the caller's hold on the index. */
  setIndex(key: string, index: Possession | undefined): void {
    this.index(key)?.release();
    if (index === undefined) this.indexes?.delete(key);
    else (this.indexes ??= new Map()).set(key, index);
  }

  dispose(): void {
    this.indexes?.forEach((index) => index.release());
    this.held?.release();
    this.indexes = this.held = this.feed = undefined;
  }
}

import type { Claim, Instance, Kernel, MapFunctions } from "./instance.js";

// What a measure of arrays leaves out. Without it, any number of tiny objects would seem to fit.
const SMALL_PARTS_BYTES = 1024;

let clock = 0;

/** What a resource may be told besides its handle. */
export interface ResourceOptions<Handle> {
  /** Gives the memory that it holds. */
  readonly measure?: (handle: Handle) => number;
  /** Whether its owner can work it out again. The instance may then release it; see `use`. */
  readonly isCache?: boolean;
}

/**
 * A kernel object with a count of its holders. It is freed when the last one lets go, or else when this wrapper is
 * collected, so nobody has to let go.
 */
export class Resource<Handle, Functions extends MapFunctions = Kernel> {
  private readonly claim: Claim;
  private readonly measure: ResourceOptions<Handle>["measure"];
  /** Its end is watched in place of this object's, because all that a watched object holds outlives minor collections. */
  private readonly lifeSign = {};
  private holders = 1;
  private lastBytes = 0;

  constructor(
    readonly instance: Instance<Functions>,
    readonly handle: Handle,
    { measure, isCache = false }: ResourceOptions<Handle> = {},
  ) {
    this.measure = measure;
    this.claim = { handle, bytes: 0, isCache, lastUse: ++clock, isReleased: false };
    instance.claim(this.lifeSign, this.claim);
    this.weigh();
  }

  /** The memory that it was last seen to hold. */
  get bytes(): number {
    return this.lastBytes;
  }

  /** For a cache: marks it as in use. Returns false if it has been released, and must be made again. */
  use(): boolean {
    this.claim.lastUse = ++clock;
    if (!this.claim.isReleased) return true;
    this.instance.noteRevival(this.lastBytes);
    return false;
  }

  retain(): this {
    this.holders++;
    return this;
  }

  release(): void {
    if (--this.holders === 0) this.instance.release(this.claim);
  }

  weigh(): void {
    if (this.claim.isReleased) return;
    this.lastBytes = SMALL_PARTS_BYTES + (this.measure?.(this.handle) ?? 0);
    this.instance.reweigh(this.claim, this.lastBytes);
  }

  /** Call after work that may have made it, or `other`, grow. Unclaimed handles are lost. */
  settle(other?: { weigh(): void }): void {
    if (!this.instance.hasAllocated()) return;
    this.weigh();
    other?.weigh();
    this.instance.collect();
  }
}

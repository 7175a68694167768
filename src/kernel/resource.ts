import type { Claim, Instance } from "./instance.js";

// What a measure of arrays leaves out. Without it, any number of tiny objects would seem to fit.
const SMALL_PARTS_BYTES = 1024;

/**
 * A kernel object with a count of its holders. It is freed when the last one lets go, or else when this wrapper is
 * collected, so nobody has to let go.
 */
export class Resource<Handle> {
  private readonly claim: Claim;
  private holders = 1;

  constructor(
    readonly instance: Instance,
    readonly handle: Handle,
    private readonly measure: (handle: Handle) => number = () => 0,
  ) {
    this.claim = { handle, bytes: 0 };
    instance.claim(this, this.claim);
    this.weigh();
  }

  /** The memory that it was last seen to hold. */
  get bytes(): number {
    return this.claim.bytes;
  }

  /** Whether changing it would be seen by another holder. */
  get isShared(): boolean {
    return this.holders > 1;
  }

  retain(): this {
    this.holders++;
    return this;
  }

  release(): void {
    if (--this.holders === 0) this.instance.release(this.claim);
  }

  weigh(): void {
    if (this.holders > 0) this.instance.reweigh(this.claim, SMALL_PARTS_BYTES + this.measure(this.handle));
  }

  /** Call after work that may have made it, or `other`, grow. Unclaimed handles are lost. */
  settle(other?: { weigh(): void }): void {
    if (!this.instance.hasAllocated()) return;
    this.weigh();
    other?.weigh();
    this.instance.tidy();
  }
}

import { instantiateSync, type ASUtil } from "@assemblyscript/loader";
import { In } from "../../assembly/boundary/records.js";
import type { Claim, Instance, MapFunctions } from "./instance.js";

const LEAST_GARBAGE_BYTES = 8 * 2 ** 20;
/** Fields and searches that are dropped inside a synchronous loop are never finalized, so only this much is kept of them. */
const FIRST_CACHE_BYTES = 32 * 2 ** 20;

/** One instance of a WASM module, and the count of what lives in its memory. */
export class WasmInstance<Functions extends MapFunctions> implements Instance<Functions> {
  readonly name = "wasm";
  readonly kernel: Functions;
  claimedBytes = 0;
  claimCount = 0;

  private readonly runtime: ASUtil;
  private readonly memory: WebAssembly.Memory;
  private words: Int32Array;
  private requestWindow: Float64Array = new Float64Array(0);
  private lastWindow: Float64Array = new Float64Array(0);
  private lastAddress = 0;
  private counter: Float64Array = new Float64Array(0);
  // One registry for all instances would keep every one of them alive.
  private readonly registry = new FinalizationRegistry<Claim>((claim) => this.release(claim));
  private readonly caches = new Set<Claim>();
  private cacheBytes = 0;
  private mostCacheBytes = FIRST_CACHE_BYTES;
  private allocated = 0;
  /** About the bytes in use: those claimed at the last collection, plus all allocated since. The unclaimed rest is garbage. */
  private turnover = 0;

  constructor(
    module: WebAssembly.Module,
    private readonly onRelease?: (instance: WasmInstance<Functions>) => void,
  ) {
    const { exports, instance } = instantiateSync<Functions & { memory: WebAssembly.Memory }>(module, {});
    // The loader wraps each function to count its arguments, which none of these needs.
    this.kernel = { ...instance.exports } as unknown as Functions;
    this.runtime = exports;
    this.memory = exports.memory;
    this.words = new Int32Array(this.memory.buffer);
  }

  bytes(array: Uint8Array): Uint8Array {
    const size = this.sizeOf(array);
    return new Uint8Array(this.words.buffer, addressOf(array), size);
  }

  shorts(array: Int16Array): Int16Array {
    const size = this.sizeOf(array);
    return new Int16Array(this.words.buffer, addressOf(array), size / 2);
  }

  ints(array: Int32Array): Int32Array {
    const size = this.sizeOf(array);
    return new Int32Array(this.words.buffer, addressOf(array), size / 4);
  }

  /** Nearly every call is for the result record, so the last window is kept. */
  doubles(array: Float64Array): Float64Array {
    const length = this.sizeOf(array) / 8;
    if (addressOf(array) !== this.lastAddress || length !== this.lastWindow.length) {
      this.lastAddress = addressOf(array);
      this.lastWindow = new Float64Array(this.words.buffer, this.lastAddress, length);
    }
    return this.lastWindow;
  }

  request(listLength: number): Float64Array {
    if (this.requestWindow.length < In.Lists + listLength)
      this.requestWindow = this.doubles(this.kernel.requestRecord(listLength));
    return this.requestWindow;
  }

  claim(owner: object, claim: Claim): void {
    this.runtime.__pin(claim.handle as number);
    this.registry.register(owner, claim);
    this.claimCount++;
    if (claim.isCache) this.caches.add(claim);
  }

  reweigh(claim: Claim, bytes: number): void {
    this.claimedBytes += bytes - claim.bytes;
    if (claim.isCache) this.cacheBytes += bytes - claim.bytes;
    claim.bytes = bytes;
  }

  release(claim: Claim): void {
    if (claim.isReleased) return;
    claim.isReleased = true;
    this.runtime.__unpin(claim.handle as number);
    this.reweigh(claim, 0);
    this.caches.delete(claim);
    this.claimCount--;
    this.onRelease?.(this);
  }

  noteRevival(bytes: number): void {
    this.mostCacheBytes += bytes;
  }

  hasAllocated(): boolean {
    const before = this.allocated;
    if (this.counter.length === 0) this.counter = this.doubles(this.kernel.allocatedBytes());
    this.allocated = this.counter[0];
    this.turnover += this.allocated - before;
    return this.allocated !== before;
  }

  collect(now = false): void {
    if (this.cacheBytes > this.mostCacheBytes) this.evict();
    if (!now && this.turnover - this.claimedBytes < Math.max(LEAST_GARBAGE_BYTES, this.claimedBytes / 2)) return;
    this.runtime.__collect();
    this.turnover = this.claimedBytes;
  }

  isOutOfMemory(error: unknown): boolean {
    return error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
  }

  /** Releases the caches that have gone unused for longest, and never the one in use. */
  private evict(): void {
    if (this.caches.size < 2) return;
    const [latest, ...others] = [...this.caches].sort((a, b) => b.lastUse - a.lastUse);
    while (others.length > 0 && this.cacheBytes - latest.bytes > 0.75 * this.mostCacheBytes)
      this.release(others.pop()!);
  }

  /** An object's size is in the word before it. Growing the memory detaches its buffer, which leaves old windows empty. */
  private sizeOf(array: unknown): number {
    if (this.words.length === 0) this.words = new Int32Array(this.memory.buffer);
    return this.words[addressOf(array) / 4 - 1];
  }
}

function addressOf(handle: unknown): number {
  return (handle as number) >>> 0;
}

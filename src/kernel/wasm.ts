import { instantiateSync, type ASUtil } from "@assemblyscript/loader";
import hex from "../../build/kernel.js";
import type { Claim, Instance, Kernel } from "./instance.js";

// Finalizers do not run inside a synchronous loop, but a whole instance that nothing refers to is collected even
// there. So grids share an instance (browsers allow few), and move on to another once this much is claimed in it.
const CROWDED_BYTES = 64 * 2 ** 20;
const LEAST_GARBAGE_BYTES = 8 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;
let refusal: unknown;
let current: WasmInstance | undefined;
/** An earlier instance that has emptied since. */
let spare: WasmInstance | undefined;

class WasmInstance implements Instance {
  readonly name = "wasm";
  readonly kernel: Kernel;
  claimedBytes = 0;

  private readonly runtime: ASUtil;
  private readonly memory: WebAssembly.Memory;
  private words: Int32Array;
  // One registry for all instances would keep every one of them alive.
  private readonly registry = new FinalizationRegistry<Claim>((claim) => this.release(claim));
  private allocated = 0;
  /** Bytes allocated or released since the last collection. */
  private turnover = 0;

  constructor(module: WebAssembly.Module) {
    const { exports } = instantiateSync<Kernel & { memory: WebAssembly.Memory }>(module, {});
    // The loader's object inherits nothing that V8 can inline; a flat copy is called faster.
    this.kernel = { ...exports };
    this.runtime = exports;
    this.memory = exports.memory;
    this.words = new Int32Array(this.memory.buffer);
  }

  bytes(array: Uint8Array): Uint8Array {
    return new Uint8Array(this.buffer(), addressOf(array), this.sizeOf(array));
  }

  ints(array: Int32Array): Int32Array {
    return new Int32Array(this.buffer(), addressOf(array), this.sizeOf(array) / 4);
  }

  doubles(array: Float64Array): Float64Array {
    return new Float64Array(this.buffer(), addressOf(array), this.sizeOf(array) / 8);
  }

  claim(owner: object, claim: Claim): void {
    this.runtime.__pin(claim.handle as number);
    this.registry.register(owner, claim, claim);
  }

  reweigh(claim: Claim, bytes: number): void {
    this.claimedBytes += bytes - claim.bytes;
    claim.bytes = bytes;
  }

  release(claim: Claim): void {
    this.registry.unregister(claim);
    this.runtime.__unpin(claim.handle as number);
    this.turnover += claim.bytes;
    this.reweigh(claim, 0);
    if (this !== current && this.claimedBytes < CROWDED_BYTES / 2) keepAsSpare(this);
  }

  hasAllocated(): boolean {
    const before = this.allocated;
    this.allocated = this.kernel.allocatedBytes();
    this.turnover += this.allocated - before;
    return this.allocated !== before;
  }

  tidy(now = false): void {
    if (!now && this.turnover < Math.max(LEAST_GARBAGE_BYTES, this.claimedBytes / 2)) return;
    this.runtime.__collect();
    this.turnover = 0;
  }

  isOutOfMemory(error: unknown): boolean {
    return error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
  }

  withRoom(ownBytes: number): Instance {
    return this.claimedBytes - ownBytes < Math.max(CROWDED_BYTES, ownBytes) ? this : wasmInstance();
  }

  /** Growing the memory detaches its buffer, which leaves old views empty. */
  private buffer(): ArrayBufferLike {
    if (this.words.length === 0) this.words = new Int32Array(this.memory.buffer);
    return this.words.buffer;
  }

  /** An object's size is in the word before it. */
  private sizeOf(array: unknown): number {
    return this.words[addressOf(array) / 4 - 1];
  }
}

function addressOf(handle: unknown): number {
  return (handle as number) >>> 0;
}

function keepAsSpare(instance: WasmInstance): void {
  spare = instance;
}

/** The compiled kernel. Throws, each time, where WebAssembly is missing or refused. */
function wasmModule(): WebAssembly.Module {
  if (compiled === undefined && refusal === undefined) {
    try {
      compiled = new WebAssembly.Module(
        Uint8Array.from({ length: hex.length / 2 }, (_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16)),
      );
    } catch (error) {
      refusal = error;
    }
  }
  if (compiled !== undefined) return compiled;
  throw new Error(`backend "wasm" cannot run here (${String(refusal)}). Use "auto" or "ts".`, { cause: refusal });
}

/** Whether the kernel can run as WebAssembly here. */
export function isWasmAvailable(): boolean {
  try {
    return refusal === undefined && wasmModule() !== undefined;
  } catch {
    return false;
  }
}

/** The instance that new grids go to. */
export function wasmInstance(): Instance {
  if (current === undefined || current.claimedBytes >= CROWDED_BYTES) {
    current = spare !== undefined && spare.claimedBytes < CROWDED_BYTES ? spare : new WasmInstance(wasmModule());
    spare = undefined;
  }
  return current;
}

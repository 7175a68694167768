import type { Kernel, MapFunctions } from "./instance.js";
import type { KernelMap } from "./kernel-map.js";
import { ANY_EFFORT, CELLS_PER_EFFORT, In, type Rule, type ViewHandle } from "./names.js";

/** How one kind of unit moves, and what it makes of the map. It is plain data. */
export interface Movement {
  readonly rule: Rule;
  readonly agentSize: number;
  readonly diagonalCost: number;
  /** What the cost of each kind is multiplied by, by the kind's number. */
  readonly factors: readonly number[];
  /** Both are 0 for none. */
  readonly keepAwayRadius: number;
  readonly keepAwayCost: number;
  /** Equal for equal movements. */
  readonly key: string;
}

let clock = 0;

/** A view in the kernel. Its map keeps it alive while `isKept`, and so does any kernel object that was made for it. */
export class KernelView<Functions extends MapFunctions = Kernel> {
  readonly handle: ViewHandle;
  isKept = true;
  lastUse = ++clock;
  private readonly generation: number;

  constructor(
    readonly map: KernelMap<Functions>,
    readonly movement: Movement,
  ) {
    const { factors } = movement;
    const record = map.instance.request(factors.length);
    record[In.Rule] = movement.rule;
    record[In.Size] = movement.agentSize;
    record[In.DiagonalCost] = movement.diagonalCost;
    record[In.KeepAwayRadius] = movement.keepAwayRadius;
    record[In.KeepAwayCost] = movement.keepAwayCost;
    record[In.Count] = factors.length;
    for (let kind = 0; kind < factors.length; kind++) record[In.Lists + kind] = factors[kind];
    this.handle = map.instance.kernel.newView(map.handle);
    this.generation = map.generation;
  }

  /** Whether it is a sound view of this map. It also counts as a use. */
  isOf(map: KernelMap<Functions>): boolean {
    this.lastUse = ++clock;
    return map === this.map && map.generation === this.generation;
  }

  /** Follows the map's edits, for about this much work. Returns true once it is up to date. */
  advance(effort: number): boolean {
    return Boolean(this.map.instance.kernel.updateView(this.handle, effort * CELLS_PER_EFFORT));
  }

  update(): void {
    while (!this.advance(ANY_EFFORT));
  }

  /** Its `Trait` flags. */
  traits(): number {
    this.update();
    return this.map.instance.kernel.viewTraits(this.handle);
  }
}

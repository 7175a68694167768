import type { Space } from "../../../assembly/grid/space.js";
import type { Index as KernelIndex } from "../../../assembly/prepared/index-base.js";
import { explain } from "../../kernel/instance.js";
import { readList } from "../../kernel/lists.js";
import { Resource } from "../../kernel/resource.js";
import type { Terrain } from "../../grid/terrain.js";
import type { Algorithm } from "../algorithms.js";
import type { IndexPlan, Movement } from "../settings.js";

/** A new space in the kernel. It is unclaimed, so hand it on at once. */
export function newSpace({ instance, handle }: Terrain, { rule, agentSize, diagonalCost }: Movement): Space {
  const space = instance.kernel.newSpace(handle);
  instance.kernel.configureSpace(space, handle, rule, agentSize, diagonalCost);
  return space;
}

/** What an automatic preparation chose. */
function choiceOf(payload: Int32Array): Algorithm {
  return payload.length === 0 ? "jps+" : "contraction";
}

/** An index in the kernel, and the version of its grid that it describes. */
export class Index extends Resource<KernelIndex> {
  private constructor(
    /** What it reads its cells from. Its grid may since have moved to a copy, and left this to a clone. */
    public terrain: Terrain,
    handle: KernelIndex,
    public version: number,
    /** What to report for the paths that it finds. */
    readonly algorithm: Algorithm,
  ) {
    super(terrain.instance, handle, terrain.instance.kernel.indexBytes);
  }

  static load(terrain: Terrain, version: number, plan: IndexPlan, payload: Int32Array): Index {
    const { instance } = terrain;
    const { kernel } = instance;
    try {
      const copy = kernel.newInts(payload.length);
      instance.ints(copy).set(payload);
      const handle = kernel.loadIndex(newSpace(terrain, plan), plan.kind, plan.setting, copy);
      if (!handle) throw new Error("the index is damaged: its contents do not fit this grid. Prepare it again.");
      const index = new Index(terrain, handle, version, plan.algorithm === "auto" ? choiceOf(payload) : plan.algorithm);
      index.settle(terrain);
      return index;
    } catch (error) {
      throw explain(instance, error, "hold this index");
    }
  }

  /** A copy of what is saved of it. */
  payload(): Int32Array {
    return this.instance.ints(this.instance.kernel.indexPayload(this.handle)).slice();
  }

  /** For a kind that follows edits: a hold on it as repaired, or on a repaired copy if a search is reading it. */
  repaired(terrain: Terrain, version: number): Index {
    const { instance } = this;
    try {
      const handle = this.isShared ? instance.kernel.forkIndex(this.handle) : this.handle;
      instance.kernel.repairIndex(handle, terrain.handle);
      const index = handle === this.handle ? this.retain() : new Index(terrain, handle, version, this.algorithm);
      index.terrain = terrain;
      index.version = version;
      index.settle(terrain);
      return index;
    } catch (error) {
      throw explain(instance, error, "repair this index");
    }
  }

  /** For a kind with goal bounds: the two corners of each direction's box, or nothing for a cell that has none. */
  boxCorners(x: number, y: number): Int32Array {
    return readList(this.instance, this.instance.kernel.boxCorners(this.handle, x, y));
  }
}

import type { Instance } from "../kernel/instance.js";
import { isWasmAvailable, wasmInstance } from "../kernel/wasm.js";
import { Grid as PureGrid, type GridOptions } from "./grid.js";

/** A map of cells, each blocked or with a cost. Searches never change it, and every finder sees its edits. */
export class Grid extends PureGrid {
  /** @internal */
  protected static override pickInstance(backend: GridOptions["backend"]): Instance {
    return backend === "wasm" || (backend === "auto" && isWasmAvailable()) ? wasmInstance() : super.pickInstance("ts");
  }
}

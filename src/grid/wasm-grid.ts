import type { Backend } from "../kernel/instance.js";
import { wasmKernel } from "../kernel/wasm.js";
import { Grid as PureGrid, type GridOptions } from "./grid.js";

/** A map of cells, each blocked or with a cost. Searches never change it, and every finder sees its edits. */
export class Grid extends PureGrid {
  /** @internal */
  protected static override pickBackend(name: GridOptions["backend"]): Backend {
    return name === "wasm" || (name === "auto" && wasmKernel.isAvailable)
      ? wasmKernel.backend
      : super.pickBackend("ts");
  }
}

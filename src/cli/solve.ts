import { Files } from "./files.js";
import type { Flags } from "./flags.js";
import { formatOf } from "./maps.js";
import type { Outcome } from "./outcome.js";
import { solveGrid } from "./solve-grid.js";
import { solveVoxels } from "./solve-voxels.js";

/** `gridleap solve`. */
export function solve(path: string, flags: Flags): Promise<Outcome> {
  return (formatOf(path, flags) === "voxel" ? solveVoxels : solveGrid)(new Files(), path, flags);
}

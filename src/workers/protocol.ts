import type { TerrainData } from "../grid/terrain.js";
import type { Settings } from "../finder/settings.js";
import type { PackedRequests } from "./packed-requests.js";

/** A finder and its grid at one moment, as plain data. */
export interface Snapshot {
  readonly terrain: TerrainData;
  readonly backend: "wasm" | "ts";
  readonly settings: Settings;
  /** The index, if the finder has one that matches the grid. */
  readonly payload: Int32Array | undefined;
}

/** What a worker does. All of its input has been checked by the caller. */
export interface Service {
  /** Replaces the snapshot that the other calls work on. */
  load(snapshot: Snapshot): void;
  /** Gives packed paths. */
  findPaths(requests: PackedRequests): Float64Array;
  /** One of `parts` equal parts of the index. */
  prepare(part: number, parts: number): Int32Array;
}

/** What a worker tells its caller unasked. */
export interface Listener {
  progress(fraction: number): void;
}

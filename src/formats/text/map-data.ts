import type { Point } from "../../base/point.js";

/** What a map file holds. */
export interface MapData {
  width: number;
  height: number;
  /** 1 for a blocked cell and 0 for a free one, row after row. */
  blocked: Uint8Array;
  start?: Point;
  goal?: Point;
}

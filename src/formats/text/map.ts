import { numberedLines } from "./lines.js";
import type { MapData } from "./map-data.js";
import { isHeaderLine, readMovingAiMap } from "./moving-ai-map.js";
import { readPlainMap } from "./plain-map.js";

export type { MapData };

/** Reads a Moving AI map, which is known by its header, or else a plain text map. */
export function readMap(text: string): MapData {
  const lines = numberedLines(text);
  if (lines.length === 0) throw new SyntaxError("the map is empty.");
  const header = lines.findIndex(isHeaderLine);
  return header < 0 ? readPlainMap(lines) : readMovingAiMap(lines.slice(header));
}

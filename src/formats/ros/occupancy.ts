import type { GrayImage } from "./gray-image.js";
import type { Metadata } from "./metadata.js";

/** 1 for each blocked pixel and 0 for each free one, row after row. */
export function blockedCells(image: GrayImage, metadata: Metadata, unknown: "blocked" | "free"): Uint8Array {
  const { width, height, white } = image;
  const blocked = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const occupancy = occupancyOf(image.shadeAt(x, y), white, metadata);
      const isOccupied = occupancy >= metadata.occupiedThreshold;
      const isFree = occupancy <= metadata.freeThreshold;
      if (isOccupied || (!isFree && unknown === "blocked")) blocked[y * width + x] = 1;
    }
  }
  return blocked;
}

/** How likely a cell is to be occupied, from 0 to 1. NaN meets neither threshold, and so is unknown. */
function occupancyOf(shade: number, white: number, { raw, negate }: Metadata): number {
  if (!raw) return (negate ? shade : white - shade) / white;
  const percent = Math.round((shade * 255) / white);
  return percent <= 100 ? percent / 100 : NaN;
}

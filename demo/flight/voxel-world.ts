import { parseVoxelMap, type Box, type Vector, type VoxelSpace } from "gridleap/roadmap";
import { seeded } from "../maps/random.js";
import type { World } from "./world.js";

/** More blocks than this cannot be drawn in a frame, so voxels are drawn in larger ones. Planning uses every voxel. */
const MOST_BLOCKS = 1500;
const TRIES = 200;

export function voxelWorld(text: string): World {
  const space = parseVoxelMap(text);
  const random = seeded(1);
  const fixed = blocksOf(space);
  const bounds = frame(fixed, space);
  const anywhere = (): Vector =>
    bounds.min.map((low, axis) => Math.floor(low + random() * (bounds.max[axis] - low)) + 0.5);
  const freePlaces = (): Vector[] => Array.from({ length: TRIES }, anywhere).filter((point) => space.isFree(point));
  const inSight = (from: Vector, places: Vector[]): Vector[] => places.filter((to) => space.isSegmentFree(from, to));
  // The place that sees the most others is not in a sealed pocket.
  const [start = anywhere()] = freePlaces()
    .map((place, _, places) => ({ place, seen: inSight(place, places).length }))
    .sort((a, b) => b.seen - a.seen)
    .map(({ place }) => place);
  const hideFrom = (drone: Vector): Vector => {
    const places = freePlaces();
    return places.find((point) => !space.isSegmentFree(drone, point)) ?? places[0] ?? drone;
  };
  const inSightOf = (drone: Vector): Vector | undefined => inSight(drone, freePlaces())[0];
  return { space, bounds, fixed, start, moveTo: () => ({ boxes: [], spheres: [] }), hideFrom, inSightOf };
}

function blocksOf(space: VoxelSpace): Box[] {
  const [sizeX, sizeY, sizeZ] = space.max;
  let side = 1;
  let blocks = new Map<string, Vector>();
  const add = (point: Vector): void => {
    const corner = point.map((value) => value - (value % side));
    blocks.set(corner.join(), corner);
  };
  for (let k = 0; k < sizeZ; k++) {
    for (let j = 0; j < sizeY; j++) {
      for (let i = 0; i < sizeX; i++) {
        if (space.isBlocked(i, j, k)) add([i, j, k]);
        if (blocks.size <= MOST_BLOCKS) continue;
        const smaller = blocks;
        side *= 2;
        blocks = new Map();
        smaller.forEach(add);
      }
    }
  }
  return Array.from(blocks.values(), (min) => ({
    min,
    max: min.map((low, axis) => Math.min(low + side, space.max[axis])),
  }));
}

/** The box around the obstacles, with room to fly around them. Voxel maps are mostly empty margin. */
function frame(blocks: readonly Box[], space: VoxelSpace): Box {
  if (blocks.length === 0) return { min: space.min, max: space.max };
  const low = space.min.map((_, axis) => Math.min(...blocks.map(({ min }) => min[axis])));
  const high = space.min.map((_, axis) => Math.max(...blocks.map(({ max }) => max[axis])));
  const margin = Math.ceil(0.1 * Math.max(...high.map((value, axis) => value - low[axis]))) + 1;
  return {
    min: low.map((value) => Math.max(value - margin, 0)),
    max: high.map((value, axis) => Math.min(value + margin, space.max[axis])),
  };
}

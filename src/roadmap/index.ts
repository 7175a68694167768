export type { RoadmapPath } from "./path.js";
export { Roadmap, type RoadmapOptions } from "./roadmap.js";
export { shapeSpace, type Box, type Shapes, type ShapeSpace, type Sphere } from "./shape-space.js";
export type { Bounds, Space } from "./space.js";
export type { Vector } from "./vector.js";
export { parseVoxelMap } from "./voxel-map.js";
export { parseVoxelScenario, type VoxelScenario } from "./voxel-scenario.js";
export { VoxelSpace } from "./voxel-space.js";

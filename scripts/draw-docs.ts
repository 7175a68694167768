// Draws the pictures of A* on open ground for docs/algorithms.md. Run `npm run build` first.
import { writeFileSync } from "node:fs";
import { Grid, Pathfinder, type PathfinderOptions } from "gridleap";
import { toSvg } from "gridleap/draw";

const pictures: Record<string, PathfinderOptions> = {
  euclidean: { heuristic: "euclidean" },
  "low-g": { tieBreak: "low-g" },
  "high-g": {},
};

for (const [name, options] of Object.entries(pictures)) {
  const grid = new Grid(36, 22);
  const search = new Pathfinder(grid, { algorithm: "astar", ...options }).begin({ x: 3, y: 17 }, { x: 32, y: 4 });
  search.step(Infinity);
  writeFileSync(`docs/images/astar-${name}.svg`, toSvg(grid, { search }));
  console.log(`${name}: ${search.path!.stats.expanded} nodes expanded`);
}

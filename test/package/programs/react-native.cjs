/* eslint-disable @typescript-eslint/no-require-imports */
for (const name of ["TextDecoder", "WebAssembly", "FinalizationRegistry"]) delete globalThis[name];

for (const entry of ["agents", "graph", "roadmap", "tiled"]) require(`gridleap/${entry}`);
const { Grid, parseMap, Pathfinder } = require("gridleap");
const { toSvg } = require("gridleap/draw");
const PF = require("gridleap/pathfinding");

const { grid, start, goal } = parseMap("----\nSXXG");
const path = new Pathfinder(grid).findPath(start, goal);
const result = {
  backend: grid.backend,
  cost: path.cost,
  isPure: Grid === require("gridleap/pure").Grid,
  dropIn: new PF.AStarFinder().findPath(0, 0, 2, 0, new PF.Grid(3, 1)).join(" "),
  drawing: toSvg(grid, { path }).startsWith("<svg"),
};
console.log(JSON.stringify(result));

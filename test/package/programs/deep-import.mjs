import { Grid } from "gridleap/pathfinding";
import { pathLength } from "gridleap/pathfinding/src/core/Util.js";
import AStarFinder from "gridleap/pathfinding/src/finders/AStarFinder";

console.log(pathLength(new AStarFinder().findPath(0, 0, 2, 0, new Grid(3, 1))));

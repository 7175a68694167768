import * as main from "gridleap";
import * as draw from "gridleap/draw";
import * as graph from "gridleap/graph";
import pathfinding from "gridleap/pathfinding";
import * as pure from "gridleap/pure";
import * as roadmap from "gridleap/roadmap";
import * as ros from "gridleap/ros";
import * as tiled from "gridleap/tiled";
import * as workers from "gridleap/workers";
import { tour } from "./tour.mjs";

const entries = { draw, graph, pathfinding, pure, roadmap, ros, tiled, workers };
globalThis.result = tour((entry) => (entry ? entries[entry.slice(1)] : main), "./");

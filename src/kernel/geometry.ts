// The kernel's plain functions of points and directions, which need no instance.
export { dxOf, dyOf, isDiagonal } from "../../assembly/grid/direction.js";
export { LineWalk } from "../../assembly/path/line-walk.js";

// The kernel's plain functions of points and directions, which need no instance.
export { NOWHERE, dxOf, dyOf, isDiagonal, isLeap } from "../../assembly/map/direction.js";
export { Layout, Shape, Wrap } from "../../assembly/map/layout.js";
export { pack, xOf, yOf } from "../../assembly/map/point.js";
export { LineWalk } from "../../assembly/path/line-walk.js";
export { hasBit, writeBits } from "../../assembly/map/bits.js";
export { bitOfCell } from "../../assembly/map/board.js";

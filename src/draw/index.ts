export type { DrawnGrid, DrawnNode, DrawnPath, DrawnSearch } from "./subjects.js";
export { type SvgOptions, toSvg } from "./svg.js";
export { toText } from "./text.js";

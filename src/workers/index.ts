export { PathfinderPool, type BatchOptions, type PoolOptions, type PoolQuery } from "./pool.js";
export { prepareIndex, type PrepareIndexOptions } from "./prepare-index.js";

// The entry as it is built. It differs from index.ts only in that a program may add to the default export, as it can
// to the original's. `require` gives that object too.
import * as api from "./api.js";

export * from "./api.js";
export default { ...api };

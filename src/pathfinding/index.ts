// The entry as its types describe it: only a module's namespace makes `PF.Grid` both a value and a type.
import * as PF from "./api.js";

export * from "./api.js";
export default PF;

// The published types are those of api.ts, with a default export that scripts/drop-in-files.js adds.
import * as api from "./api.js";

export * from "./api.js";

/** Every name in one object, which a program may add to, as it can to the original's. `require` gives it too. */
export default { ...api };

import { createRequire } from "node:module";
import { tour } from "./tour.mjs";

// A grid from `require` goes to entries from `import`.
const require = createRequire(import.meta.url);
console.log(
  JSON.stringify(await tour((entry) => (entry ? import(`gridleap${entry}`) : require("gridleap")), "public/")),
);

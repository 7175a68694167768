import { tour } from "./tour.mjs";

console.log(JSON.stringify(await tour((entry) => import(`gridleap${entry}`), "public/")));

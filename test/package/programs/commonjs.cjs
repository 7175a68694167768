/* eslint-disable @typescript-eslint/no-require-imports */
import("./tour.mjs").then(async ({ tour }) => {
  console.log(JSON.stringify(await tour((entry) => require(`gridleap${entry}`), "public/")));
});

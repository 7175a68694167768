// A game loop of a million mixed operations, each checked against a plain model. It reports the worst frame and the
// memory as it goes. A frame's time is that spent in the library alone. Run `npm run build` first.
import { setImmediate } from "node:timers/promises";
import { program } from "commander";
import { mean, most } from "../bench/harness/figures.js";
import { count } from "../bench/harness/options.js";
import { markdownOf } from "../bench/harness/report.js";
import { Game } from "./soak/game.js";

const FRAME = 100;
const REPORTS = 10;

const { operations, side, seed } = program
  .option("--operations <N>", "how many to make", count, 1_000_000)
  .option("--side <N>", "the grid's width and height", count, 512)
  .option("--seed <N>", "another gives another game", count, 1)
  .parse()
  .opts<{ operations: number; side: number; seed: number }>();
if (side < 32) program.error(`--side is ${side}. Give 32 or more.`);

const game = new Game(side, seed);
const frames = Math.ceil(operations / FRAME);
const rows: (string | number)[][] = [
  ["operations", "mean frame, ms", "worst frame, ms", "process, MB", "heap, MB", "arrays and WASM, MB"],
];
const times: number[] = [];

for (let frame = 1; frame <= frames; frame++) {
  game.busy = 0;
  await game.playFrame(FRAME).catch((cause) => {
    throw new Error(`frame ${frame} of seed ${seed} went wrong.`, { cause });
  });
  times.push(game.busy);
  // As in a real game, no collection is forced: what is dropped must be freed in the turns between frames.
  await setImmediate();
  if (frame % Math.ceil(frames / REPORTS) === 0 || frame === frames) {
    const { rss, heapUsed, external } = process.memoryUsage();
    const done = (frame * FRAME).toLocaleString("en-US");
    rows.push([done, mean(times), most(times.splice(0)), ...[rss, heapUsed, external].map((bytes) => bytes / 1e6)]);
    console.error(`${done} operations, all right`);
  }
}
console.log(markdownOf(rows));

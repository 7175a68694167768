import { expect, test } from "vitest";
import { folderWith, refusal } from "../cli/command.js";
import { PlainGrid } from "../support/plain-grid.js";
import { Referee } from "./referee.js";

const ROWS = [".....", "##.##"];
const scenario = (size, ...rows) => ["version 1", ...rows.map((row) => `0 bay.map ${size} ${row} 4`)].join("\n");
const files = {
  "bay.txt": ROWS.join("\n"),
  "hall.txt": ".....\n#####",
  "units.scen": scenario("5 2", "0 0 4 0", "4 0 0 0", "2 1 0 0"),
  "other.scen": scenario("9 9", "0 0 4 0"),
};

test.concurrent("it reports a plan, gives it as data, and animates it", async () => {
  const folder = folderWith(files);
  const line = "agents bay.txt units.scen --count 2 --effort 5 --seed 3 --diagonals never";
  const [{ stdout }, plan] = await Promise.all([folder.run(`${line} --svg plan.svg`), folder.json(line)]);
  const [west, east] = [0, 4].map((x) => ({ x, y: 0 }));
  const agents = [
    { start: west, goal: east },
    { start: east, goal: west },
  ];
  new Referee(PlainGrid.fromRows(ROWS), { diagonals: "never" }).checkPlan(agents, plan);
  expect(stdout).toContain(`Cost ${plan.cost}, ${plan.ratio.toFixed(2)}× the lower bound of 8.`);
  expect(stdout).toContain(`after ${plan.ticks} ticks`);
  const lastOffsets = folder.read("plan.svg").match(/[^;]+(?=" keyTimes)/g);
  expect(lastOffsets).toEqual(["4 0", "-4 0"]);
});

test.concurrent("with no plan it says why, fails and saves nothing", async () => {
  const folder = folderWith(files);
  const result = await folder.run("agents hall.txt units.scen --count 2 --svg plan.svg");
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining("cannot get past each other") });
  expect(folder.list()).not.toContain("plan.svg");
});

test.concurrent.each([
  ["units.scen", "agents[1] and agents[2] have the same goal, (0, 0)"],
  ["units.scen --count 4", "--count is 4, but the file holds 3 units"],
  ["other.scen", "it is for a 9 × 9 map, but bay.txt is 5 × 2"],
])("%s is refused", async (rest, message) => {
  expect(await folderWith(files).run(`agents bay.txt ${rest}`)).toEqual(refusal(expect, message));
});

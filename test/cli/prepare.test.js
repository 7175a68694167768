import { readFileSync } from "node:fs";
import { Grid, Pathfinder } from "gridleap";
import { describe, test } from "vitest";
import { folderWith, refusal, ROOM, ROWS } from "./command.js";

const FILES = {
  "room.map": ROOM,
  "room.scen": "version 1\n0 room.map 8 5 0 0 5 2 11",
  "other.txt": "S-G",
  "room.index": "an older index",
};

describe.concurrent("prepare", () => {
  test("saves the library's bytes, which solve and bench take", async ({ expect }) => {
    const { run, json, path, list } = folderWith(FILES);
    const finder = new Pathfinder(Grid.fromRows(ROWS), { algorithm: "jps+", bounds: "canonical" });
    finder.prepare();
    const report = await json("prepare room.map --algorithm jps+ --bounds canonical --workers 2 --out room.index");
    expect(new Uint8Array(readFileSync(path("room.index")))).toEqual(finder.saveIndex());
    expect(report.bytes).toBe(finder.saveIndex().length);
    expect(list()).toEqual(Object.keys(FILES).sort());

    const loaded = { name: "jps+ with canonical bounds", preparation: { loaded: true } };
    const solve = "solve room.map --from 0,0 --to 5,2 --index room.index";
    expect(await json(solve)).toMatchObject({ ...loaded, cost: 11 });
    expect(await json("bench room.scen --index room.index --algorithm astar,jps+")).toMatchObject([
      { name: "astar", wrong: [] },
      { ...loaded, checked: true, wrong: [] },
    ]);
    expect(await run(`${solve} --algorithm subgoal`)).toEqual(refusal(expect, 'made with algorithm "jps+"'));
    expect(await run(`${solve} --bounds none`)).toEqual(refusal(expect, "made with canonical bounds"));
    expect(await run("solve other.txt --index room.index")).toEqual(refusal(expect, "is for another map"));
  });

  test.for([
    ["", "give --out"],
    [" --out ./room.map", "one of the input files"],
    [" --out room.index --algorithm jps", "has no index"],
    [" --out room.index --algorithm subgoal,jps+", "builds one index"],
  ])("refuses%s, and leaves every file as it was", async ([flags, message], { expect }) => {
    const { run, read, list } = folderWith(FILES);
    expect(await run(`prepare room.map${flags}`)).toEqual(refusal(expect, message));
    expect(Object.fromEntries(list().map((name) => [name, read(name)]))).toEqual(FILES);
  });
});

import { once } from "node:events";
import { linkSync, symlinkSync } from "node:fs";
import { text } from "node:stream/consumers";
import { Grid, Pathfinder } from "gridleap";
import { describe, test } from "vitest";
import { FLAGS } from "../../src/cli/flags.js";
import { folderWith, refusal, ROOM, ROWS } from "./command.js";

const FILES = {
  "room.map": ROOM,
  "level.tmx": `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
    <layer name="floor" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
    <layer name="walls" width="3" height="2"><data encoding="csv">0,1,0,0,0,0</data></layer></map>`,
  "robot.yaml":
    "image: robot.pgm\nresolution: 0.5\norigin: [-1, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\nnegate: 0",
  "robot.pgm": "P2 3 1 255 254 205 254\n",
  "box.3dmap": "voxel 5 5 5\n2 2 2\n",
};
const ACROSS = "solve room.map --from 0,0 --to 5,2";
const { run, json } = folderWith(FILES);

describe.concurrent("solve", () => {
  test("draws the path, lists its steps and gives its cost, from standard input", async ({ expect }) => {
    const { status, stdout, stderr } = await run("solve -", "\uFEFFS-X-\r\n---G\r\n");
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^S-X-\n-ooG\n\nSteps:\n {2}\(0,0\) \(1,1\) \(2,1\) \(3,1\)\n\nFound a path of cost 3.414/);
    expect(stdout).toMatch(/jps \(wasm\) expanded \d+ nodes in [\d.]+ [µm]s/);
  });

  test("with no path, marks both ends, says why and exits with 1", async ({ expect }) => {
    const { status, stdout } = await run("solve - --to 2,0", "S-X\n");
    expect(status).toBe(1);
    expect(stdout).toMatch(/^S-G\n\nNo path .* the goal is blocked. The nearest free cell is \(1,0\)/);
  });

  test("has a flag for every finder option", ({ expect }) => {
    const flags = [...FLAGS.finder, ...FLAGS.index].map((option) => option.attributeName());
    let listed;
    try {
      new Pathfinder(new Grid(1, 1), { unheardOf: 1 });
    } catch ({ message }) {
      listed = /Its options are (.*)\./.exec(message)[1].split(", ");
    }
    expect(flags).toEqual(expect.arrayContaining(listed));
  });

  test.for([
    ["--diagonals never --fewest-turns --backend ts", { diagonals: "never", fewestTurns: true }],
    [
      "--algorithm ASTAR --diagonals always --diagonal-cost 1.5 --heuristic chebyshev --weight 2 --tie-break low-g",
      {
        algorithm: "astar",
        diagonals: "always",
        diagonalCost: 1.5,
        heuristic: "chebyshev",
        weight: 2,
        tieBreak: "low-g",
      },
    ],
    ["--agent-size 2", { agentSize: 2 }],
    ["--max-cost 4 --closest", {}, { maxCost: 4, closest: true }],
    ["--within 1 --smooth --avoid (0,1)", {}, { within: 1, smooth: true, avoid: [{ x: 0, y: 1 }] }],
    ["--max-expansions 1", {}, { maxExpansions: 1 }],
  ])("gives the library's answer for %s", async ([flags, options, query], { expect }) => {
    const path = new Pathfinder(Grid.fromRows(ROWS), options).findPath({ x: 0, y: 0 }, { x: 5, y: 2 }, query);
    const { status, stdout } = await run(`${ACROSS} ${flags} --json`);
    expect(JSON.parse(stdout)).toMatchObject(JSON.parse(JSON.stringify({ ...path, cells: path.cells() })));
    expect(status).toBe(path.status === "found" ? 0 : 1);
  });

  test("takes the cheapest of several goals", async ({ expect }) => {
    expect((await json(`${ACROSS} --to 3,0 --to 7,4`)).cost).toBe(3);
  });

  test("compares algorithms, each with the options that it takes", async ({ expect }) => {
    const { stdout } = await run(`${ACROSS} --algorithm jps,astar,beam,hpa --bounds none,plain --cluster-size 4`);
    const rows = stdout.trim().split("\n").slice(-5);
    expect(rows.map((row) => row.split(/ {2,}/)[0])).toEqual([
      "jps",
      "astar",
      "astar with plain bounds",
      "beam",
      "hpa",
    ]);
  });

  test("draws a large map only when asked, and a closed pipe is no crash", async ({ expect }) => {
    const large = folderWith({ "large.txt": `${"-".repeat(1000)}\n`.repeat(1000) });
    const line = "solve large.txt --from 0,0 --to 2,0";
    expect((await large.run(line)).stdout).toMatch(/^Steps:[^]*too large to print/);
    const child = large.start(`${line} --draw`);
    const [first] = await once(child.stdout, "data");
    child.stdout.destroy();
    expect(String(first)).toMatch(/^SoG---/);
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  });

  test("saves a picture of each search", async ({ expect }) => {
    const folder = folderWith({ "room.map": ROOM });
    await folder.run(`${ACROSS} --algorithm jps,dijkstra --svg out.svg`);
    expect(folder.list()).toEqual(["out-dijkstra.svg", "out-jps.svg", "room.map"]);
    expect(folder.read("out-dijkstra.svg")).toMatch(/^<svg[^]*class="closed"/);
  });

  test("reads Tiled, ROS and voxel maps", async ({ expect }) => {
    expect((await json("solve level.tmx --layer walls --world --from 8,8 --to 40,8")).cost).toBe(4);
    expect(await json("solve robot.yaml --unknown free --world --from -0.9,0.1 --to 0.4,0.1")).toMatchObject({
      cost: 2,
      worldWaypoints: [-0.75, 0.25].map((x) => ({ x, y: 0.25 })),
    });
    const flight = await json("solve - --format voxel --from 0,2,2 --to 4.5,2.5,2.5 --samples 50", FILES["box.3dmap"]);
    expect(flight).toMatchObject({ status: "found", start: [0.5, 2.5, 2.5] });
    expect(flight.cost).toBeGreaterThan(4);
  });

  test.for([
    ["solve room.map", "marks no start or goal"],
    ["solve missing.map", "missing.map: no such file"],
    ["solve robot.pgm", "give the .yaml"],
    ["solve level.tmx", "with --layer or --property"],
    ["solve room.map --from 0,0 --to 320,96", "--to (320, 96) is outside the 8 × 5 grid"],
    ["solve robot.yaml --from 0.25,0 --to 1,0", "add --world"],
    [`${ACROSS} --from 1,`, "Give x,y"],
    [`${ACROSS} --weight 1,5`, "Give a number"],
    [`${ACROSS} --algorithm jps,astar --beam-width 3`, '--beam-width is for algorithm "beam"'],
    [`${ACROSS} --robot-radius 1`, "--robot-radius is for ROS maps"],
    [`${ACROSS} --svg no/such.svg`, "cannot write"],
    ["solve box.3dmap --from 0,0,0 --to 1,1,1 --smooth", "--smooth is for grids"],
  ])("refuses %s", async ([line, message], { expect }) => {
    expect(await run(line)).toEqual(refusal(expect, message));
  });

  test.for([
    [FILES["level.tmx"], "tiled"],
    ['{ "layers": [] }', "tiled"],
    [FILES["robot.yaml"], "ros"],
    ["voxel 2 2 2\n0 1 0\n", "voxel"],
  ])("names --format for piped data of another format (%#)", async ([input, format], { expect }) => {
    expect(await run("solve - --from 0,0 --to 2,0", input)).toEqual(refusal(expect, `--format ${format}`));
  });

  test("never writes over an input, under any name", async ({ expect }) => {
    const folder = folderWith(FILES);
    symlinkSync("robot.yaml", folder.path("soft.svg"));
    linkSync(folder.path("robot.yaml"), folder.path("hard.svg"));
    for (const name of ["robot.pgm", "soft.svg", "hard.svg"]) {
      const result = await folder.run(`solve robot.yaml --from 0,0 --to 2,0 --svg ${name}`);
      expect(result).toEqual(refusal(expect, "one of the input files"));
    }
    for (const name of ["robot.pgm", "robot.yaml"]) expect(folder.read(name)).toBe(FILES[name]);
  });

  test("help is no error", async ({ expect }) => {
    expect(await run("solve --help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Fringe search") });
  });
});

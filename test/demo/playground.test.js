import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { algorithms, Pathfinder } from "gridleap";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { toGrid } from "../../demo/maps/level.ts";
import { paletteOf } from "../../demo/stage/palette.ts";
import { readLink } from "../../demo/state/link.ts";
import { launchChromium, serve, skipBrowser } from "../support/browser.js";
import { eventually, Visitor } from "./visitor.js";

const FIELD = "map=empty&size=11x7&start=1.3&goal=9.3";
const LIGHT = paletteOf({ isDark: false });

/** What the library itself finds for a link. */
function solve(link, options) {
  const { level, start, goals } = readLink(link);
  return new Pathfinder(toGrid(level), options).findPath(start, goals);
}

describe.skipIf(skipBrowser)("the built playground, served from a subfolder", () => {
  let folder, server, browser, url, visitor, page;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "gridleap-demo-"));
    execFileSync("npx", ["vite", "build", "demo", "--outDir", join(folder, "some/where")], { stdio: "pipe" });
    [server, browser] = await Promise.all([serve(folder), launchChromium()]);
    url = `${server.url}some/where/`;
    visitor = await Visitor.arrive(browser, url, { permissions: ["clipboard-read", "clipboard-write"] });
    page = visitor.page;
  }, 60_000);

  afterEach(() => expect(visitor.errors.splice(0)).toEqual([]));

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    rmSync(folder, { recursive: true, force: true });
  });

  const costs = () => eventually(() => visitor.figures("cost"));
  const remark = (place) => eventually(() => visitor.pane(place).locator(".remark").innerText());

  test("opens on A* beside JPS, with the library's own figures", async () => {
    const paths = ["astar", "jps"].map((algorithm) => solve("", { algorithm }));
    await costs().toEqual(paths.map(({ cost }) => cost.toFixed(2)));
    expect(await visitor.figures("expanded")).toEqual(paths.map(({ stats }) => stats.expanded.toLocaleString("en-US")));
    await eventually(() => page.textContent(".headline")).toMatch(/equally cheap path with \d+× fewer nodes, /);
    expect((await visitor.figures("time")).join()).toMatch(/^[\d.]+ [mµ]s,[\d.]+ [mµ]s$/);
  });

  test("the path follows a drag and a new wall, and the link brings both back", async () => {
    await visitor.follow(FIELD);
    const at = await visitor.places(11, 7);
    await visitor.pull(at(9, 3), at(7, 3));
    await costs().toEqual(["6.00", "6.00"]);
    await page.mouse.up();
    await eventually(() => visitor.colorAt(at(4, 3))).toBe(LIGHT.path);
    await visitor.pull(at(4, 1), at(4, 6));
    await costs().toEqual(["9.66", "9.66"]);
    await page.mouse.up();
    await eventually(() => visitor.colorAt(at(4, 3))).toBe(LIGHT.wall);

    await visitor.press("Share");
    await eventually(() => visitor.notice()).toMatch(/Link copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.goto(link);
    await costs().toEqual(["9.66", "9.66"]);
  });

  test("terrain makes JPS refuse, with a way out", async () => {
    await visitor.follow(FIELD);
    const at = await visitor.places(11, 7);
    await visitor.choose("Mud");
    await visitor.pull(at(5, 0), at(5, 6));
    await page.mouse.up();
    await costs().toEqual(["11.00", "–"]);
    await remark(1).toMatch(/"jps" needs equal costs/);
    await visitor.press("Use auto");
    await costs().toEqual(["11.00", "11.00"]);
    await visitor.choose("Wall");
  });

  test("works by keyboard", async () => {
    await visitor.follow(FIELD);
    await page.mouse.move(0, 0);
    await page.locator("canvas").first().focus();
    for (const key of ["ArrowRight", "Enter", "ArrowRight", "g"]) await page.keyboard.press(key);
    await costs().toEqual(["4.00", "4.00"]);
    await page.keyboard.press("+");
    await eventually(() => visitor.linked("camera")).toBe("5.50_3.50_1.50");
  });

  test("options reach the library, and a bad one gets its message", async () => {
    await visitor.follow("map=empty&size=11x7&start=0.0&goal=3.3");
    await visitor.press("Options");
    await visitor.pane(0).getByLabel("Diagonals").selectOption("never");
    await costs().toEqual(["6.00", "4.24"]);
    await visitor.pane(0).getByLabel("Weight").fill("0.5");
    await page.keyboard.press("Enter");
    await remark(0).toMatch(/weight is 0.5/);
    await page.keyboard.press("Escape");
  });

  test("every algorithm gives the library's answer", async () => {
    const map = "map=rooms&size=36x30";
    const names = Object.keys(algorithms);
    for (let i = 0; i < names.length; i += 2) {
      const pair = [names[i], names[(i + 1) % names.length]];
      const paths = pair.map((algorithm) => solve(map, { algorithm }));
      await visitor.follow(`${map}&left=${pair[0]}&right=${pair[1]}`);
      await eventually(() => visitor.figures("expanded")).toEqual(
        paths.map(({ stats }) => stats.expanded.toLocaleString("en-US")),
      );
      await costs().toEqual(paths.map(({ cost }) => cost.toFixed(2)));
    }
  });

  test("steps, plays and pauses", async () => {
    await visitor.follow("step=1");
    await eventually(() => visitor.figures("expanded")).toEqual(["1", "1"]);
    await eventually(() => page.textContent(".readout")).toMatch(/^1 of [\d,]{5}$/);
    await visitor.press("Step forward");
    await eventually(() => visitor.figures("expanded")).toEqual(["2", "2"]);
    expect(await visitor.figures("cost")).toEqual(["–", "–"]);
    await visitor.press("Step back");
    await eventually(() => visitor.figures("expanded")).toEqual(["1", "1"]);
    await visitor.press("Play");
    await eventually(() => visitor.figures("expanded")).not.toEqual(["1", "1"]);
    await visitor.press("Pause");
    const [step] = (await page.textContent(".readout")).split(" ");
    await eventually(async () => (await visitor.figures("expanded"))[0]).toBe(step);
    await visitor.press("Go to the end");
    await costs().not.toContain("–");
  });

  test("hovering shows canonical paths or goal bounds", async () => {
    await visitor.follow(`${FIELD}&hover=paths`);
    const at = await visitor.places(11, 7);
    await page.mouse.move(at(5, 1).x, at(5, 1).y);
    await remark(1).toMatch(/Canonical paths from \(5, 1\)/);
    await eventually(() => visitor.colorAt(at(8, 1))).toBe(LIGHT.moves[0]);
    await visitor.choose("Bounds");
    await page.mouse.move(at(0, 0).x, at(0, 0).y);
    await remark(0).toMatch(/Goal bounds of \(0, 0\): 3 of 8/);
  });

  test("a slow search and a long preparation show progress, and give way at once", async () => {
    await visitor.follow("map=caves&size=512x512&left=ida&right=first-move");
    await remark(0).toMatch(/Still searching/);
    await remark(1).toMatch(/Preparing the index/);
    await eventually(() =>
      visitor
        .pane(1)
        .locator("progress")
        .evaluate(({ value }) => value),
    ).toBeGreaterThan(0);
    await visitor.press("Zoom in");
    await eventually(() => visitor.linked("camera")).toBe("256.00_256.00_1.50");
    await remark(0).toMatch(/Still searching/);
    await visitor.follow(FIELD);
    await costs().toEqual(["8.00", "8.00"]);
  });

  test("reads dropped text, ROS and Tiled maps, and says what is wrong with bad ones", async () => {
    await visitor.drop({ "<b>mine.txt": "\uFEFFS-X-\r\n--XG\r\n----\r\n" });
    await costs().toEqual(["5.41", "5.41"]);
    expect(await page.getByLabel("Map", { exact: true }).locator(":checked").textContent()).toBe("<b>mine.txt");
    await visitor.drop({ "ragged.txt": "S--\n--\n--G" });
    await eventually(() => visitor.notice()).toMatch(/^ragged.txt: line 2/);
    expect(await visitor.figures("cost")).toEqual(["5.41", "5.41"]);

    const yaml = "image: maps/lab.pgm\nresolution: 0.5\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196";
    await visitor.drop({ "lab.yaml": yaml });
    await eventually(() => visitor.notice()).toMatch(/lab.pgm: this file is missing/);
    await visitor.drop({ "lab.pgm": "P2 4 1 255 0 254 254 254", "lab.yaml": yaml });
    await costs().toEqual(["2.00", "2.00"]);

    const layer = (name, data) => ({ type: "tilelayer", name, width: 5, height: 1, data });
    const level = {
      ...{ type: "map", orientation: "orthogonal", width: 5, height: 1, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, source: "tiles.json" }],
      layers: [layer("floor", [1, 1, 1, 1, 1]), layer("walls", [1, 0, 0, 0, 0])],
    };
    await visitor.drop({ "tiles.json": '{ "type": "tileset", "name": "tiles" }', "level.json": JSON.stringify(level) });
    await eventually(() => visitor.notice()).toMatch(/the tile layers "floor".*"walls"/);
    await page.getByLabel("Wall layer").fill("floor");
    await visitor.press("Load");
    await eventually(() => visitor.notice()).toBe("level.json: read this way, every cell is a wall.");
    await page.getByLabel("Wall layer").fill("walls");
    await visitor.press("Load");
    await costs().toEqual(["3.00", "3.00"]);
    expect(await visitor.notice()).toBe("");
    await visitor.press("Close file options");
  });

  test("a bad link gets a message and the usual page", async () => {
    await visitor.follow("map=moon");
    await eventually(() => visitor.notice()).toMatch(/This link cannot be opened: map is "moon"/);
    await costs().toEqual(Array(2).fill(solve("").cost.toFixed(2)));
    await visitor.press("Dismiss");
  });

  test("races both backends, on the algorithms that suit the map", async () => {
    await visitor.follow("view=race&map=hills&size=36x30");
    await eventually(() => page.textContent(".headline")).toMatch(
      /[\d.]+× as fast as TypeScript. Both found the very same/,
    );
    expect(await page.locator("tbody th").allTextContents()).toEqual(["A*", "Bidirectional A*", "Dijkstra"]);
    expect((await page.locator(".lane span").allTextContents()).join()).toMatch(/^([\d.]+ [mµ]s,?){6}$/);
  });

  test("the crowd goes to the pointer", async () => {
    await visitor.follow("view=crowd&map=empty&size=21x1&units=500");
    const at = await visitor.places(21, 1);
    await page.mouse.move(at(18, 0).x, at(18, 0).y);
    await eventually(() => visitor.figures("target")).toEqual(["18, 0"]);
    const before = await visitor.colorAt(at(16, 0));
    await eventually(() => visitor.colorAt(at(16, 0))).not.toBe(before);
  });

  test("the drone replans among moving obstacles, and in a dropped voxel map", async () => {
    await visitor.follow("view=flight&samples=300");
    const length = async () => Number((await visitor.figures("length"))[0]);
    await eventually(length).toBeGreaterThan(90);
    await eventually(length).toBeLessThan(await length());
    await visitor.drop({ "cube.3dmap": "voxel 5 5 5\n2 2 2\n" });
    await eventually(length).toBeLessThan(15);
    await visitor.drop({ "bad.3dmap": "voxel 5 5 5\n2 9 2\n" });
    await eventually(() => visitor.notice()).toMatch(/^bad.3dmap: line 2/);
    await page.goto("about:blank");
  });

  test("works on a phone in the dark, by touch", async () => {
    const options = { viewport: { width: 360, height: 800 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
    visitor = await Visitor.arrive(browser, `${url}#${FIELD}`, options);
    const screen = await visitor.page.context().newCDPSession(visitor.page);
    const swipe = async (from, to) => {
      for (const [type, touchPoints] of [
        ["touchStart", from],
        ["touchMove", to],
        ["touchEnd", []],
      ]) {
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    await costs().toEqual(["8.00", "8.00"]);
    expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const at = await visitor.places(11, 7);
    await swipe([at(1, 3)], [at(4, 3)]);
    await costs().toEqual(["5.00", "5.00"]);
    await eventually(() => visitor.colorAt(at(0, 0))).toBe(paletteOf({ isDark: true }).floor);
    await visitor.press("Light or dark");
    await eventually(() => visitor.colorAt(at(0, 0))).toBe(LIGHT.floor);

    await swipe([at(4, 1), at(6, 1)], [at(3, 1), at(7, 1)]);
    await eventually(() => visitor.linked("camera")).toMatch(/_(1\.9\d|2\.0\d)$/);
    expect(await visitor.linked("cells")).toBeNull();
  });
});

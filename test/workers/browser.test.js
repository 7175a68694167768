import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { launchChromium, serve, skipBrowser } from "../support/browser.js";

const PROGRAM = `
  import { Grid, Pathfinder } from "gridleap";
  import { PathfinderPool, prepareIndex } from "gridleap/workers";
  Object.assign(window, { Grid, Pathfinder, PathfinderPool, prepareIndex });
`;
const PAGE = `<script type="module" src="./main.js"></script>`;

describe.skipIf(skipBrowser)("in Chromium", () => {
  let project, browser;

  beforeAll(async () => {
    project = mkdtempSync(join(tmpdir(), "gridleap-workers-"));
    for (const name of ["dist", "package.json"]) {
      cpSync(name, join(project, "node_modules/gridleap", name), { recursive: true });
    }
    for (const name of ["birpc", "@assemblyscript/loader"]) {
      const link = join(project, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(resolve("node_modules", name), link, "junction");
    }
    writeFileSync(join(project, "index.html"), PAGE);
    writeFileSync(join(project, "main.js"), PROGRAM);
    await vite.build({ root: project, configFile: false, logLevel: "silent" });
    browser = await launchChromium();
  }, 60_000);

  afterAll(async () => {
    await browser?.close();
    rmSync(project, { recursive: true });
  });

  async function openPage(folder, headers) {
    const server = await serve(folder, headers);
    onTestFinished(server.close);
    const page = await browser.newPage();
    await page.goto(server.url);
    return page;
  }

  async function expectAgreement(page, backend, options = {}) {
    const result = await page.evaluate(async (options) => {
      const { Grid, Pathfinder, PathfinderPool, prepareIndex } = window;
      const grid = Grid.fromRows(["....", ".##.", "...."]);
      const pool = await PathfinderPool.create(grid, options);
      grid.setBlocked(1, 0);
      const [start, goal] = [0, 3].map((x) => ({ x, y: 0 }));
      const [path] = await pool.findPaths([{ start, goal }]);
      await pool.close();
      const finder = new Pathfinder(grid, { algorithm: "first-move" });
      const index = await prepareIndex(grid, { ...options, algorithm: "first-move" });
      return {
        backend: grid.backend,
        cells: [path.cells(), finder.findPath(start, goal).cells()],
        bytes: [index, finder.saveIndex()].map((each) => [...each]),
      };
    }, options);
    expect(result.backend).toBe(backend);
    expect(result.cells[0]).toHaveLength(8);
    expect(result.cells[0]).toEqual(result.cells[1]);
    expect(result.bytes[0]).toEqual(result.bytes[1]);
  }

  const failureIn = (page) => page.evaluate(() => window.PathfinderPool.create(new window.Grid(2, 2)).catch(String));

  test.each([
    ["wasm", {}],
    ["ts", { "content-security-policy": "script-src 'self'" }],
  ])("from a Vite build, a pool and a preparation agree with a finder on %s", async (backend, headers) => {
    await expectAgreement(await openPage(join(project, "dist"), headers), backend);
  });

  test("webpack finds the script with no configuration, and gives no warning", async () => {
    const site = join(project, "webpack");
    // Minifying takes seconds. Without it, the hints about size would be the only warnings.
    const quick = { optimization: { minimize: false }, performance: false };
    const stats = await promisify(webpack)({
      mode: "production",
      context: project,
      entry: "./main.js",
      output: { path: site },
      ...quick,
    });
    expect(stats.toJson({ all: false, errors: true, warnings: true })).toMatchObject({ errors: [], warnings: [] });
    writeFileSync(join(site, "index.html"), `<script src="main.js"></script>`);
    await expectAgreement(await openPage(site), "wasm");
  });

  test.each([
    ["esm", /could not be loaded from http:.*\/workers\/worker\.js\. .*workerUrl/],
    ["iife", /has no import\.meta\.url\. .*workerUrl/],
  ])("an esbuild bundle in the format %s asks for workerUrl, and works with it", async (format, message) => {
    const outdir = join(project, format);
    const entryPoints = { main: "./main.js", "path-worker": "gridleap/workers/worker.js" };
    await esbuild.build({ absWorkingDir: project, entryPoints, bundle: true, format, outdir, logLevel: "error" });
    writeFileSync(join(outdir, "index.html"), PAGE);
    const page = await openPage(outdir);
    expect(await failureIn(page)).toMatch(message);
    await expectAgreement(page, "wasm", { workerUrl: "path-worker.js" });
  });
});

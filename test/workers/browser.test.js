import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium, serve, skipBrowser } from "../support/browser.js";

const PAGE = `<script type="module">
  import { Grid, Pathfinder } from "gridleap";
  import { PathfinderPool, prepareIndex } from "gridleap/workers";
  Object.assign(window, { Grid, Pathfinder, PathfinderPool, prepareIndex });
</script>`;

describe.skipIf(skipBrowser)("in Chromium, from a Vite build with no configuration", () => {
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
    await build({ root: project, configFile: false, logLevel: "silent" });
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

  test.each([
    ["wasm", {}],
    ["ts", { "content-security-policy": "script-src 'self'" }],
  ])("a pool and a preparation agree with a finder on %s", async (backend, headers) => {
    const page = await openPage(join(project, "dist"), headers);
    const result = await page.evaluate(async () => {
      const { Grid, Pathfinder, PathfinderPool, prepareIndex } = window;
      const grid = Grid.fromRows(["....", ".##.", "...."]);
      const pool = await PathfinderPool.create(grid);
      grid.setBlocked(1, 0);
      const [start, goal] = [0, 3].map((x) => ({ x, y: 0 }));
      const [path] = await pool.findPaths([{ start, goal }]);
      await pool.close();
      const finder = new Pathfinder(grid, { algorithm: "first-move" });
      return {
        backend: grid.backend,
        cells: [path.cells(), finder.findPath(start, goal).cells()],
        bytes: [await prepareIndex(grid, { algorithm: "first-move" }), finder.saveIndex()].map((each) => [...each]),
      };
    });
    expect(result.backend).toBe(backend);
    expect(result.cells[0]).toHaveLength(8);
    expect(result.cells[0]).toEqual(result.cells[1]);
    expect(result.bytes[0]).toEqual(result.bytes[1]);
  });

  test("a worker whose script is missing rejects, and does not hang", async () => {
    const broken = join(project, "broken");
    cpSync(join(project, "dist"), broken, { recursive: true });
    const script = readdirSync(join(broken, "assets")).find((name) => name.startsWith("worker"));
    rmSync(join(broken, "assets", script));
    const page = await openPage(broken);
    const message = await page.evaluate(() => window.PathfinderPool.create(new window.Grid(2, 2)).catch(String));
    expect(message).toBe("Error: a worker died: its script could not be loaded.");
  });
});

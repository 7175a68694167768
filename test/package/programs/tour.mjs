/** Uses each entry once. `load` gives an entry by its subpath, and `files` is where the maps are. */
export async function tour(load, files) {
  const [main, pure, { toText }, { search }, PF, { Roadmap, shapeSpace }, { loadRosMap }, { loadTiled }, workers] =
    await Promise.all(
      ["", "/pure", "/draw", "/graph", "/pathfinding", "/roadmap", "/ros", "/tiled", "/workers"].map(load),
    );
  const { grid, start, goal } = main.parseMap("----\nSXXG");
  const plain = pure.parseMap("----\nSXXG").grid;
  const level = await loadTiled(`${files}courtyard.tmx`, { property: "collides" });
  const lab = await loadRosMap(`${files}lab.yaml`);
  const pool = await workers.PathfinderPool.create(grid, { workers: 1 });
  const [fromWorker] = await pool.findPaths([{ start, goal }]);
  await pool.close();
  return {
    backends: [grid.backend, plain.backend],
    costs: [
      new main.Pathfinder(grid).findPath(start, goal).cost,
      new pure.Pathfinder(plain).findPath(start, goal).cost,
      fromWorker.cost,
    ],
    drawing: toText(grid, fromWorker).trim(),
    graph: search({ start: 0, isGoal: (n) => n === 3, successors: (n) => [[n + 1, 2]] }).cost,
    dropIn: new PF.AStarFinder().findPath(0, 0, 2, 0, new PF.Grid(3, 1)).join(" "),
    roadmap: new Roadmap(shapeSpace({ min: [0, 0], max: [9, 9] }), { samples: 20 }).findPath([1, 1], [4, 5]).cost,
    ros: [lab.grid.isBlocked(0, 0), lab.grid.isBlocked(1, 0)],
    sharesGrid: [level.grid instanceof main.Grid, lab.grid instanceof main.Grid],
  };
}

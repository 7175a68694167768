const { Grid, Pathfinder } = globalThis.gridleap;
const cells = Array.from({ length: 100 * 100 }, (_, i) => i % 10 === 5 && (i * i) % 1009 > 150);
const grid = Grid.fromArray(cells, 100);
const path = new Pathfinder(grid).findPath({ x: 0, y: 0 }, grid.nearestFree({ x: 99, y: 99 }));
globalThis.result = { backend: grid.backend, path: { ...path } };

// Solves a scrambled Rubik's cube with A* and with IDA*, and compares the memory that they need.
//   node examples/rubiks-cube.js "R U F' L2 D"
import { search } from "gridleap/graph";

const FACES = { U: [0, 1, 0], D: [0, -1, 0], R: [1, 0, 0], L: [-1, 0, 0], F: [0, 0, 1], B: [0, 0, -1] };

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

// The 48 places of the stickers that move: a piece's position, and the way that the sticker faces.
const places = Object.values(FACES).flatMap((facing) =>
  Array.from({ length: 27 }, (_, i) => [(i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1])
    .filter((piece) => dot(piece, facing) === 1 && dot(piece, piece) > 1)
    .map((piece) => ({ piece, facing })),
);

/** Where a clockwise quarter turn of the face on `axis` takes each place. */
function quarterTurn(axis) {
  const rotate = (v) => cross(v, axis).map((c, i) => c + axis[i] * dot(axis, v));
  return places.map(({ piece, facing }, place) => {
    if (dot(piece, axis) !== 1) return place;
    return places.findIndex((to) => `${to.piece} ${to.facing}` === `${rotate(piece)} ${rotate(facing)}`);
  });
}

const moves = Object.entries(FACES).flatMap(([face, axis]) => {
  const once = quarterTurn(axis);
  const twice = once.map((place) => once[place]);
  const back = twice.map((place) => once[place]);
  return Object.entries({ "": once, 2: twice, "'": back }).map(([suffix, to]) => ({ name: face + suffix, face, to }));
});

// A cube is the place that each sticker is in now, with the move that led to it.
const solved = { stickers: places.map((_, place) => place) };
const turn = (cube, move) => ({ stickers: cube.stickers.map((place) => move.to[place]), move });

// A turn moves 12 corner stickers and 8 edge stickers, so this never overestimates.
const isCorner = places.map(({ piece }) => dot(piece, piece) === 3);
function turnsNeeded({ stickers }) {
  let corners = 0;
  let edges = 0;
  stickers.forEach((place, home) => {
    if (place === home) return;
    if (isCorner[home]) corners++;
    else edges++;
  });
  return Math.ceil(Math.max(corners / 12, edges / 8));
}

const scramble = (process.argv.slice(2).join(" ") || "R U F' L2 D").trim().split(/\s+/);
let start = solved;
for (const name of scramble) {
  const move = moves.find((move) => move.name === name);
  if (!move) {
    console.error(`"${name}" is not a move. Use ${moves.map((move) => move.name).join(" ")}.`);
    process.exit(2);
  }
  start = turn(start, move);
}

console.log(`scramble: ${scramble.join(" ")}`);
for (const algorithm of ["astar", "ida"]) {
  const { status, states, stats } = search({
    start,
    isGoal: (cube) => turnsNeeded(cube) === 0,
    *successors(cube, parent) {
      for (const move of moves) {
        // Two turns of one face in a row are one turn, or none.
        if (!parent || move.face !== cube.move.face) yield [turn(cube, move), 1];
      }
    },
    heuristic: turnsNeeded,
    key: (cube) => String.fromCharCode(...cube.stickers),
    algorithm,
    // This keeps A* within memory; IDA* needs no limit for that, only patience.
    maxExpansions: algorithm === "astar" ? 60_000 : 1_000_000,
  });
  const turns = states.slice(1).map((cube) => cube.move.name);
  const answer = status === "found" ? turns.join(" ") : "gave up";
  console.log(`${algorithm}: ${answer} (expanded ${stats.expanded}, held ${stats.peakNodes} cubes at once)`);
}

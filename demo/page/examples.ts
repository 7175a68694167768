/** Links worth a look, with their titles. */
export const EXAMPLES: readonly (readonly [string, string])[] = [
  ["map=caves", "A* and jump point search"],
  ["map=rooms&left=dijkstra&right=best-first", "Thorough against greedy"],
  ["map=hills&left=astar&right=astar&right.weight=3", "Weighted A* over rough ground"],
  ["map=blocks&left=jps&right=theta", "Grid paths and any-angle paths"],
  ["map=rooms&size=72x60&left=astar&right=astar&right.bounds=canonical&hover=bounds", "Goal bounding"],
  ["map=blocks&size=72x60&left=astar&left.diagonals=never&right=jps&hover=paths", "Canonical ordering"],
  ["map=caves&size=288x240&left=subgoal&right=contraction", "Subgoals and contraction"],
  ["map=maze&size=1024x1024", "A maze of a million cells"],
];

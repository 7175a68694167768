/**
 * Whether the segment from `a` to `b` enters the inside of any of `voxels`, each an [i, j, k].
 * It tries every voxel by separating axes, and so shares neither code nor method with the library's walk.
 */
export function entersVoxel(voxels, a, b) {
  const half = a.map((value, axis) => (b[axis] - value) / 2);
  const middle = a.map((value, axis) => value + half[axis]);
  const separates = (voxel, u) => {
    const offset = middle[u] - voxel[u] - 0.5;
    if (Math.abs(offset) >= 0.5 + Math.abs(half[u])) return true;
    const v = (u + 1) % 3;
    const reach = (Math.abs(half[u]) + Math.abs(half[v])) / 2;
    return reach > 0 && Math.abs(offset * half[v] - (middle[v] - voxel[v] - 0.5) * half[u]) >= reach;
  };
  return voxels.some((voxel) => !separates(voxel, 0) && !separates(voxel, 1) && !separates(voxel, 2));
}

/** The blocked voxels of a clean .3dmap text. */
export function voxelsOf(text) {
  const rows = text.trim().split("\n").slice(1);
  return rows.map((row) => row.split(" ").map(Number));
}

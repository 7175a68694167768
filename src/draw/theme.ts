/** The colors of a picture. */
export const COLORS = {
  floor: "#fbfaf7",
  gridLine: "#1e293b",
  wall: "#334155",
  dearGround: "#a16207",
  cheapGround: "#8b5cf6",
  closed: "#3b82f6",
  open: "#10b981",
  next: "#f59e0b",
  jump: "#1d4ed8",
  path: "#e11d48",
  start: "#059669",
  link: "#7c3aed",
  halo: "#fff",
};

/** The color of the nth kind. Hues start at cyan and go round by the golden angle, so any number stay apart. */
export function kindColor(n: number): string {
  return `hsl(${(190 + (360 - 137.5) * n) % 360},75%,55%)`;
}

/** How large a picture is. */
export interface Scale {
  /** Pixels to a cell. */
  pixels: number;
  /** The size of lines and markers, in cells: more than one where cells are too small to see. */
  mark: number;
}

/** A whole number of pixels to a cell keeps walls sharp. The picture fits in 1200 pixels, where cells allow. */
export function scaleFor(longerSide: number): Scale {
  const pixels = Math.min(Math.max(Math.floor(1200 / longerSide), 1), 32);
  return { pixels, mark: Math.max(1, 10 / pixels, longerSide / 120) };
}

import type { Point } from "gridleap";
import { contains } from "../maps/level.js";
import { countPicker } from "../page/count-picker.js";
import { element } from "../page/element.js";
import { count, duration, figures } from "../page/figures.js";
import { pictureKey, TERRAIN_TERMS, type Terms } from "../page/key.js";
import { pauseButton } from "../page/pause.js";
import { connect } from "../page/remote.js";
import { caption, slogan, toolbar } from "../page/rows.js";
import { everyFrame } from "../page/ticker.js";
import type { ViewContext } from "../page/view.js";
import { distance } from "../stage/gestures.js";
import { Layer } from "../stage/layer.js";
import { drawMarker } from "../stage/marks.js";
import { css, paletteOf, rampColor } from "../stage/palette.js";
import type { Scene } from "../stage/scene.js";
import { shadePixels, shareOf } from "../stage/shades.js";
import { Stage } from "../stage/stage.js";
import { Toolbox } from "../tools/toolbox.js";
import { UNIT_FIELDS } from "./crowd.js";
import type { CrowdFrame, Herder } from "./crowd.worker.js";

const COLORS = 16;
const FIELD_OPACITY = 0.22;
const FIELD_RIPPLE = 0.6;
const TERMS: Terms = {
  closed: ["cost to go", "One flood from the target gives every cell its cost. Each unit just steps downhill."],
  ...TERRAIN_TERMS,
};

/** A crowd that chases the pointer on one flow field. */
export function crowdView({ store, signal, mapPicker }: ViewContext): HTMLElement[] {
  const herder = connect<Herder>(new Worker(new URL("./crowd.worker.ts", import.meta.url), { type: "module" }), signal);
  const shown = figures({ units: "Units", target: "Target", time: "Time per frame" });
  const pause = pauseButton();
  let pointer: Point = { x: -1, y: -1 };
  let frame: CrowdFrame | undefined;
  let shades: Uint8Array | undefined;
  let milliseconds = 0;

  const field = new Layer();
  const paintField = (): void => {
    const pixels = shadePixels(paletteOf(store.state), FIELD_OPACITY, FIELD_RIPPLE);
    if (shades) field.paint(store.state.level, (index) => pixels[shades![index]]);
  };
  store.watch(["isDark"], paintField, signal);

  const toolbox = new Toolbox(store, ["lead", "wall", "erase", "mud", "road"], "lead", signal);
  const aim = (cell: Point | undefined): void => {
    if (cell && contains(store.state.level, cell)) pointer = cell;
  };
  const holdsTarget = (cell: Point, reach: number): boolean => distance(cell, frame?.target ?? pointer) <= reach;
  const stage = new Stage(store, "A crowd on a map. Arrow keys move its target, and Enter uses the tool.", signal, {
    tint: () => shades && field,
    draw: (scene) => frame && drawCrowd(scene, frame),
    hover: (cell) => toolbox.draws || aim(cell),
    takes: (cell, reach) => toolbox.draws || holdsTarget(cell, reach),
    press: (cell, reach) => {
      if (toolbox.draws && !holdsTarget(cell, reach)) return toolbox.press(cell, reach);
      aim(cell);
      return aim;
    },
    enter: (cursor) => toolbox.press(cursor, 1),
  });
  store.watchPaint((stroke) => herder.paint(stroke), signal);
  store.watch(
    ["level", "units"],
    ({ level, units }) => {
      if (!contains(level, pointer)) pointer = { x: level.width >> 1, y: level.height >> 1 };
      frame = shades = undefined;
      void herder.gather(level, units);
    },
    signal,
  );

  void everyFrame(signal, async (seconds) => {
    if (pause.isPaused && frame) return;
    const { level } = store.state;
    const next = await herder.advance(pointer, seconds);
    if (level !== store.state.level) return;
    frame = next;
    if (frame.shades) {
      shades = frame.shades;
      paintField();
    }
    milliseconds += (frame.milliseconds - milliseconds) / 10;
    shown.show({
      units: count(frame.units.length / UNIT_FIELDS),
      target: `${frame.target.x}, ${frame.target.y}`,
      time: duration(milliseconds),
    });
    const waiting = `The target is cut off from ${count(frame.stranded)} of the units. They wait until a way opens.`;
    stage.remark.show({ text: frame.stranded > 0 ? waiting : "" });
    stage.redraw();
  });

  return [
    toolbar(mapPicker(), toolbox.element, [countPicker(store, "units", "Units", signal), pause.element]),
    caption(
      slogan("Point anywhere, or draw. ", "One flow field", " gives every unit its cheapest way there."),
      pictureKey(TERMS, "recipes"),
    ),
    element("section", { class: "card" }, stage.element, shown.element),
  ];
}

function drawCrowd(scene: Scene, { units, target }: CrowdFrame): void {
  const { context, palette, scale } = scene;
  const streaks = Array.from({ length: COLORS }, () => new Path2D());
  for (let at = 0; at < units.length; at += UNIT_FIELDS) {
    const path = streaks[Math.floor(shareOf(units[at + 4]) * COLORS)];
    path.moveTo(units[at], units[at + 1]);
    path.lineTo(units[at + 2] + 0.001, units[at + 3]);
  }
  context.lineWidth = Math.max(1.6 / scale, 0.16);
  streaks.forEach((path, color) => {
    context.strokeStyle = css(rampColor(palette, color / (COLORS - 1)), 0.9);
    context.stroke(path);
  });
  drawMarker(scene, target, palette.goal, "G");
}

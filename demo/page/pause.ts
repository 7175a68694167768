import { button, relabel } from "./controls.js";

/** A button that pauses an animation. For visitors who ask for less motion, it starts out paused. */
export function pauseButton(): { element: HTMLElement; isPaused: boolean } {
  const show = (): void => relabel(made, control.isPaused ? "play" : "pause", control.isPaused ? "Play" : "Pause");
  const made = button(
    "pause",
    "Pause",
    () => {
      control.isPaused = !control.isPaused;
      show();
    },
    "primary",
  );
  const control = { element: made, isPaused: matchMedia("(prefers-reduced-motion: reduce)").matches };
  show();
  return control;
}

import { button, iconButton, relabel, select } from "../page/controls.js";
import { element } from "../page/element.js";
import { count } from "../page/figures.js";
import { everyFrame } from "../page/ticker.js";
import type { Store } from "../state/store.js";

const SECONDS_TO_PLAY = 8;
const NOTCHES = 1000;
/** Searches differ in length a hundredfold. Playback starts slowly and speeds up, so the short one is seen too. */
const EASING = 3;

/** Plays, pauses and steps both searches together, expansion for expansion. */
export class Transport {
  readonly element: HTMLElement;
  private readonly playButton = button("play", "Play", () => this.toggle(), "primary");
  private readonly slider = element("input", { type: "range", max: NOTCHES, "aria-label": "Expansions shown" });
  private readonly readout = element("span", { class: "readout" });
  private playing: AbortController | undefined;
  private length = 0;
  private speed = 1;

  constructor(
    private readonly store: Store,
    private readonly signal: AbortSignal,
  ) {
    const speeds = select(
      "Speed",
      [
        ["0.1", "0.1×"],
        ["0.3", "0.3×"],
        ["1", "1×"],
        ["3", "3×"],
      ],
      (speed) => (this.speed = Number(speed)),
    );
    speeds.value = "1";
    this.slider.addEventListener("input", () => this.jump(this.stepAt(this.slider.valueAsNumber / NOTCHES)));
    this.slider.addEventListener("keydown", (event) => {
      // Near the start many notches make one step, and the slider would spring back from each.
      const change = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (change === undefined) return;
      event.preventDefault();
      this.jump(this.step + change * Math.ceil(this.step / 50 || 1));
    });
    const steps = element(
      "div",
      { class: "group steps" },
      iconButton("rewind", "Go to the start", () => this.jump(0)),
      iconButton("back", "Step back", () => this.jump(this.step - 1)),
      iconButton("forward", "Step forward", () => this.jump(store.state.step < this.length ? this.step + 1 : 1)),
      iconButton("finish", "Go to the end", () => this.jump(Infinity)),
    );
    this.element = element("div", { class: "transport" }, this.playButton, steps, this.slider, this.readout, speeds);
    store.watch(["step"], ({ step }) => (step === Infinity ? this.pause() : this.show()), signal);
  }

  /** Sets the expansions of the longer search. */
  setLength(length: number): void {
    this.length = length;
    this.show();
  }

  private get step(): number {
    return Math.min(this.store.state.step, this.length);
  }

  private get share(): number {
    return this.length > 0 ? (this.step / this.length) ** (1 / EASING) : 1;
  }

  private stepAt(share: number): number {
    return share >= 1 ? Infinity : Math.round(this.length * share ** EASING);
  }

  private jump(step: number): void {
    this.pause();
    this.store.update({ step: step >= this.length ? Infinity : Math.max(step, 0) });
  }

  private toggle(): void {
    if (this.playing) return this.pause();
    let share = this.share % 1;
    this.playing = new AbortController();
    this.store.update({ step: this.stepAt(share) });
    this.show();
    void everyFrame(AbortSignal.any([this.signal, this.playing.signal]), (seconds) => {
      share += (this.speed * seconds) / SECONDS_TO_PLAY;
      this.store.update({ step: this.stepAt(share) });
    });
  }

  private pause(): void {
    this.playing?.abort();
    this.playing = undefined;
    this.show();
  }

  private show(): void {
    relabel(this.playButton, this.playing ? "pause" : "play", this.playing ? "Pause" : "Play");
    this.slider.valueAsNumber = this.share * NOTCHES;
    this.slider.ariaValueText = this.readout.textContent = `${count(this.step)} of ${count(this.length)}`;
  }
}

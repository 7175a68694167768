import { element } from "../page/element.js";

/** What a remark says, with a bar if work is under way, and a button if there is something to do about it. */
export interface Message {
  readonly text: string;
  readonly isFault?: boolean;
  readonly progress?: number;
  readonly action?: { readonly label: string; run(): void };
}

/** The line over a map that says what the figures cannot. */
export class Remark {
  private readonly text = element("span", { role: "status" });
  private readonly progress = element("progress", { "aria-label": "Progress" });
  private readonly button = element("button", { type: "button" });
  readonly element = element("div", { class: "remark", hidden: "" }, this.text, this.progress, this.button);

  show({ text, isFault = false, progress, action }: Message): void {
    this.element.hidden = text === "";
    this.element.classList.toggle("fault", isFault);
    this.progress.hidden = progress === undefined;
    this.progress.value = progress ?? 0;
    this.button.hidden = action === undefined;
    this.button.onclick = () => action?.run();
    write(this.text, text);
    write(this.button, action?.label ?? "");
  }
}

/** A screen reader reads out each write, and a click is lost if the text under it is replaced. */
function write(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

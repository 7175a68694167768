/** What a command has to say. */
export interface Outcome {
  /** For `--json`. */
  readonly data: unknown;
  /** For people. */
  readonly text: () => string;
  /** Whether it found no path, or a wrong length. */
  readonly failed: boolean;
}

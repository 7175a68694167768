/** A longer gap is a hidden tab or a slow answer, and things should not leap after it. */
const LONGEST_SECONDS = 0.05;

/** Calls `tick` once a frame with the seconds since the last call, and never before the last call has ended. */
export async function everyFrame(signal: AbortSignal, tick: (seconds: number) => Promise<void> | void): Promise<void> {
  let before = await new Promise(requestAnimationFrame);
  for (;;) {
    const now = await new Promise(requestAnimationFrame);
    if (signal.aborted) return;
    await tick(Math.min((now - before) / 1000, LONGEST_SECONDS));
    before = now;
  }
}

/** Wraps slow work so that calls do not pile up: all that come while it runs lead to one more run. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let isRunning = false;
  let isWanted = false;
  const run = async (): Promise<void> => {
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
  return () => {
    isWanted = true;
    if (!isRunning) void run();
  };
}

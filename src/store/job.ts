/** Is told how much of some long work is done, from 0 to 1. */
export type Report = (done: number) => void;

/** How many records or entries are handled between two reports. */
export const BATCH = 1000;
const PAINT_EVERY = 100;

export function* batches<T>(things: readonly T[]): Generator<[batch: T[], done: number]> {
  for (let at = 0; at < things.length; at += BATCH)
    yield [things.slice(at, at + BATCH), Math.min(1, (at + BATCH) / things.length)];
}

/** A report for long work to await, which now and then lets the page paint. */
export function paced(report?: Report): (done: number) => Promise<void> {
  let painted = performance.now();
  return async (done) => {
    if (!report || performance.now() - painted < PAINT_EVERY) return;
    report(done);
    // Not a timer, which a tab in the background holds for a second or more.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });
    painted = performance.now();
  };
}

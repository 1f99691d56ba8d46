/** Long work that yields how much of it is done, from 0 to 1. */
export type Job<Result> = Generator<number, Result>;
export type Report = (done: number) => void;

/** How many records or entries are handled between two reports. */
export const BATCH = 1000;
const BREATHE_AFTER = 100;

export function* batches<T>(things: readonly T[]): Generator<[batch: T[], done: number]> {
  for (let at = 0; at < things.length; at += BATCH)
    yield [things.slice(at, at + BATCH), Math.min(1, (at + BATCH) / things.length)];
}

/** A job as the part of a longer one that runs `from` one mark `to` another. */
export function* stage<Result>(job: Job<Result>, from: number, to: number): Job<Result> {
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

export function finished<Result>(job: Job<Result>): Result {
  for (let step = job.next(); ; step = job.next()) if (step.done) return step.value;
}

/** Runs a job, and now and then lets the page paint. */
export async function paced<Result>(job: Job<Result>, report: Report): Promise<Result> {
  let breathed = performance.now();
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    if (performance.now() - breathed < BREATHE_AFTER) continue;
    report(step.value);
    // Not a timer, which a tab in the background holds for a second or more.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });
    breathed = performance.now();
  }
}

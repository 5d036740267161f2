// Work that can be done a few steps at a time.

export type Work<T> = Generator<void, T, void>;

export interface Job<T> {
  readonly work: Work<T>;
  result: T | null;
}

export function advance<T>(job: Job<T>, steps: number): void {
  for (let taken = 0; taken < steps && !job.result; taken++) {
    const step = job.work.next();
    if (step.done) job.result = step.value;
  }
}

export function finish<T>(job: Job<T>): T {
  while (!job.result) advance(job, 1);
  return job.result;
}

export const atOnce = <T>(work: Work<T>): T => finish({ work, result: null });

/** A step for each item. */
export function* mapInSteps<T, R>(items: readonly T[], map: (item: T, index: number) => R): Work<R[]> {
  const results: R[] = [];
  for (const item of items) {
    results.push(map(item, results.length));
    yield;
  }
  return results;
}

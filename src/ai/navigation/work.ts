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

// Rooms share one thread, so what a pack makes the server do there is done in slices between their ticks.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Work } from '../../sim/work.ts';

const SLICE_MS = 3;
/** All such work together takes about a third of the thread, however much of it there is. */
const REST_MS = 6;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Steps on until the work is done or the slice is over. */
function slice<T>(work: Work<T>): IteratorResult<void, T> {
  const endMs = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() >= endMs) return step;
  }
}

/** Works take turns, so a long one holds up no other. Each slice is run through `spend`, for whoever counts its cost. */
export async function inSpareTime<T>(work: Work<T>, spend = <R>(run: () => R): R => run()): Promise<T> {
  for (;;) {
    const turn = lastTurn.then(() => spend(() => slice(work)));
    lastTurn = turn.catch(() => {}).then(() => sleep(REST_MS));
    const step = await turn;
    if (step.done) return step.value;
  }
}

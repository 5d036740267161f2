// Rooms share one thread, so packs are read on another: one at a time, and for only so long and with so much memory.
import { Worker } from 'node:worker_threads';
import type { Job, Verdict, Vet } from './vetting.ts';

export const VETTING_SECONDS = 60;
const HEAP_MEBIBYTES = 512;

let lastTurn: Promise<unknown> = Promise.resolve();

function run(job: Job): Promise<Verdict> {
  // The build puts it beside this file.
  const worker = new Worker(new URL(/* @vite-ignore */ 'vetting-thread.js', import.meta.url), {
    workerData: job,
    transferList: 'pieces' in job ? job.pieces.map(({ buffer }) => buffer) : [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEBIBYTES },
  });
  let timer: NodeJS.Timeout;
  return new Promise<Verdict>((resolve, reject) => {
    const refuse = (limit: string): void => resolve({ faults: [`it takes more than ${limit} to read`] });
    timer = setTimeout(refuse, 1000 * VETTING_SECONDS, `${VETTING_SECONDS} s`);
    worker.on('message', resolve).on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') refuse(`${HEAP_MEBIBYTES} MiB of memory`);
      else reject(error);
    });
  }).finally(() => {
    clearTimeout(timer);
    return worker.terminate();
  });
}

export const vetInThread: Vet = (job) => {
  const turn = lastTurn.then(() => run(job));
  lastTurn = turn.catch(() => {});
  return turn;
};

import { parentPort, workerData } from 'node:worker_threads';
import { vetInPlace } from './vetting.ts';

const verdict = await vetInPlace(workerData);
parentPort?.postMessage(verdict, 'packs' in verdict ? verdict.packs.map(({ zip }) => zip.buffer) : []);

import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 120_000;

/** Resolves to the first truthy result of `read`. */
export async function until(what, read) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await read();
    if (found) return found;
  }
  throw new Error(`timed out waiting for ${what}`);
}

import { constants } from 'node:os';

const REPORT_WITHIN_MS = 10_000;

/**
 * From here on Ctrl-C or SIGTERM aborts the signal, and sets the usual exit status, in place of ending the process.
 * A second one is no harsher, since under npm one Ctrl-C arrives twice.
 */
export function catchInterruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
      // A reader that has stalled, such as a pager, must not keep the process alive for good.
      setTimeout(() => process.removeAllListeners(name).kill(process.pid, name), REPORT_WITHIN_MS).unref();
    });
  }
  return controller.signal;
}

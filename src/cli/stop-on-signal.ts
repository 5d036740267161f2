import { log, logError } from '../server/online/log.ts';

/** From here on the process ends when it is told to, after `close`, and not for a fault that one request caused. */
export function stopOnSignal(close: () => Promise<void>): void {
  let isStopping = false;
  // Under npm, one Ctrl-C arrives twice: from the terminal, and passed on.
  const stop = async (signal: string): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    log('info', 'stopping', { signal });
    await close();
    process.exit(0);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
  // Colyseus leaves many of its writes to Redis unawaited.
  process.on('unhandledRejection', (error) => logError('failed', error));
}

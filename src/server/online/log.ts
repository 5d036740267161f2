// One JSON object a line, on stderr. What players typed is only ever a value in it, so it cannot forge a line.
import { printable } from '../../content/input-error.ts';
import { TokenBucket } from '../../net/room/token-bucket.ts';

type LogLevel = 'info' | 'warn' | 'error';
type Fields = Readonly<Record<string, string | number | boolean | undefined>>;

/** Anyone can cause a warning at will, and must not be able to fill a disk with them. */
const warnings = new TokenBucket(20, 200);
let warnedAtMs = 0;
let unlogged = 0;

export function log(level: LogLevel, event: string, fields: Fields = {}): void {
  let line: Fields = { time: new Date().toISOString(), level, event, ...fields };
  if (level === 'warn') {
    const nowMs = performance.now();
    warnings.refill((nowMs - warnedAtMs) / 1000);
    warnedAtMs = nowMs;
    if (!warnings.take()) {
      unlogged++;
      return;
    }
    if (unlogged > 0) line = { ...line, unlogged };
    unlogged = 0;
  }
  process.stderr.write(`${printable(JSON.stringify(line))}\n`);
}

/** For a fault of our own, whose stack is what a bug report needs. */
export function logError(event: string, error: unknown, fields: Fields = {}): void {
  const stack = error instanceof Error ? error.stack : undefined;
  log('error', event, { ...fields, message: error instanceof Error ? error.message : String(error), stack });
}

const relay = (...parts: unknown[]): void => log('warn', 'colyseus', { message: parts.join(' ').split('\n')[0] });
const ignore = (): void => {};

/** Colyseus's complaints join our lines, and its advice to developers is left out. */
export const colyseusLogger = { error: relay, warn: relay, info: ignore, debug: ignore, trace: ignore };

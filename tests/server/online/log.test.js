import { expect, onTestFinished, test, vi } from 'vitest';
import { log } from '../../../src/server/online/log.ts';

test("a player's text is plain in the log, and still reads back as it was sent", () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const detail = 'a\x9b2J\x7f\u2028\u202eb';
  log('info', 'refused', { detail });
  const [line] = write.mock.lastCall;
  expect([line, JSON.parse(line).detail]).toEqual([expect.stringMatching(/^[ -~]+\n$/), detail]);
});

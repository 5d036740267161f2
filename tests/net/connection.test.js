import { Room } from '@colyseus/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/net/transport/colyseus-connection.ts';
import { Channel } from '../../src/net/transport/joining.ts';

test('a browser that refuses to open another socket ends the reconnecting, and does not leave it hanging', async () => {
  onTestFinished(() => vi.restoreAllMocks());
  const booking = { code: 'AB', seat: 'seat', seatKeptSeconds: 60, path: 'rooms/a/b' };
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => Response.json({ booking }));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const onMessage = vi.spyOn(Room.prototype, 'onMessage');
  const open = vi
    .spyOn(Room.prototype, 'connect')
    .mockImplementationOnce(function () {
      this.connection = { events: {}, close() {} };
      queueMicrotask(onMessage.mock.calls.find(([channel]) => channel === Channel.welcome)[1]);
    })
    .mockImplementation(() => {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    });
  const listener = { onInterrupted: vi.fn(), onRestored: vi.fn(), onEnded: vi.fn() };
  await connect({ server: 'http://127.0.0.1:1', destination: { kind: 'new' }, identity: {}, storage: null, listener });

  open.mock.contexts[0].onLeave.invoke(1006);
  await vi.waitFor(() => expect(listener.onEnded).toHaveBeenCalledOnce());
  expect(listener.onEnded.mock.calls[0][0].kind).toBe('lost');
  expect(listener.onRestored).not.toHaveBeenCalled();
});

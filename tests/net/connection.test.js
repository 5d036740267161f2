import { Room } from '@colyseus/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/net/transport/colyseus-connection.ts';
import { Channel } from '../../src/net/transport/joining.ts';
import { createStorage } from '../support/network.js';

const BOOKING = { code: 'AB', seat: 'seat', seatKeptSeconds: 60, path: 'rooms/a/b' };

/** A seat whose first socket opens. The browser refuses to open another. */
async function seated(booking = BOOKING) {
  onTestFinished(() => vi.restoreAllMocks());
  const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => Response.json({ booking }));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(Room.prototype, 'leave').mockImplementation(async () => {});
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
  const storage = createStorage();
  const options = { server: 'http://127.0.0.1:1', destination: { kind: 'new' }, identity: {}, storage, listener };
  const connection = await connect(options);
  const drop = () => open.mock.contexts[0].onLeave.invoke(1006);
  const ending = () => vi.waitUntil(() => listener.onEnded.mock.calls[0]?.[0]);
  return { connection, listener, storage, fetch, drop, ending };
}

test('a browser that refuses to open another socket ends the reconnecting, and does not leave it hanging', async () => {
  const { listener, drop, ending } = await seated();
  drop();
  expect((await ending()).kind).toBe('lost');
  expect(listener.onEnded).toHaveBeenCalledOnce();
  expect(listener.onRestored).not.toHaveBeenCalled();
});

test('a return that is refused to the end says why', async () => {
  const { fetch, drop, ending } = await seated({ ...BOOKING, seatKeptSeconds: 0 });
  fetch.mockImplementation(async () => Response.json({ trouble: { kind: 'refused', message: 'The server is full.' } }));
  drop();
  expect((await ending()).message).toBe('The connection was lost. The server is full.');
});

test.each([
  ['forgets a seat that it gives up', false, 0],
  ['remembers a seat that the room is still keeping', true, 1],
])('a page that leaves %s', async (_, isDown, kept) => {
  const { connection, storage, drop } = await seated();
  if (isDown) drop();
  connection.leave();
  expect(storage.items.size).toBe(kept);
});

import { connect, createServer } from 'node:net';
import { listen } from '../../src/server/listen.ts';

/** A TCP relay on loopback in front of a server, to stand for a player's network. */
export async function openRelay({ url }) {
  const sockets = new Set();
  /** These pass nothing on, not even that they have closed. */
  const dead = new WeakSet();
  const bytes = { up: 0, down: 0 };
  let isDown = false;

  function forward(way, from, to) {
    sockets.add(from);
    if (isDown) dead.add(from);
    from.on('data', (data) => {
      bytes[way] += data.length;
      if (!dead.has(from)) to.write(data);
    });
    from.on('close', () => {
      sockets.delete(from);
      if (!dead.has(from)) to.destroy();
    });
    from.on('error', () => {});
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
    forward('up', near, far);
    forward('down', far, near);
  });
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  const port = await listen(server, '127.0.0.1', 0);

  return {
    url: `http://127.0.0.1:${port}/`,
    /** All that has come from the player, and from the server. */
    bytes,
    /** Both ends of every link learn at once that it is gone. */
    cut,
    /** Every link falls silent for good, and so do those made before `restore`. */
    silence() {
      isDown = true;
      for (const socket of sockets) dead.add(socket);
    },
    restore() {
      isDown = false;
    },
    /** Refuses all who come. */
    close() {
      server.close();
      cut();
    },
  };
}

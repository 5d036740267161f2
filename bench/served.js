import { connect } from '../src/net/transport/colyseus-connection.ts';
import { buildGame, startServer } from '../tests/support/built-game.js';
import { IDENTITY } from '../tests/support/network.js';

/** Builds the game and serves it on loopback for as long as `measure(server)` takes. */
export async function withServer(options, measure) {
  const build = await buildGame({ CLANGOR_WORKER: 'off' });
  const server = await startServer(build.cli, options);
  try {
    await measure(server);
  } finally {
    await server.stop();
    await build.remove();
  }
}

/** Joins a room over a real socket. A link that is so much as interrupted spoils the figures, so it ends the run. */
export async function enterRoom(server, code, onBytes, weapon = IDENTITY.weapon, { createPeer, onTransport } = {}) {
  const fail = (trouble) => {
    console.error(`  a player lost the link: ${trouble?.message ?? 'it fell silent'}`);
    process.exitCode = 1;
  };
  const listener = { onBytes, onInterrupted: fail, onRestored() {}, onTransport, onEnded: fail };
  const identity = { ...IDENTITY, weapon };
  return connect({ server, destination: { kind: 'code', code }, identity, storage: null, createPeer, listener });
}

/** Calls `play(elapsedSeconds)` about `hz` times a second, until the function that it returns is called. */
export function everyFrame(hz, play) {
  let lastMs = performance.now();
  const timer = setInterval(() => {
    const nowMs = performance.now();
    play((nowMs - lastMs) / 1000);
    lastMs = nowMs;
  }, 1000 / hz);
  return () => clearInterval(timer);
}

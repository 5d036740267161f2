import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import type { Credentials } from './certificate.ts';

/** Every TLS connection begins with this byte, and no HTTP request does. */
const TLS_HANDSHAKE = 0x16;
/** For a socket that says nothing, or never finishes its handshake. */
const OPENING_MS = 10_000;

/**
 * Lets an HTTP server answer HTTPS too, on the same port. A headset needs HTTPS for VR, while iOS refuses a WebSocket
 * under a self-signed certificate even after its user has accepted the page. Call it before adding any `connection` listener.
 */
export function acceptTlsToo(server: Server, credentials: Credentials): void {
  const [listener] = server.listeners('connection');
  const speakHttp = (socket: Socket): void => void listener.call(server, socket);
  const tls = createTlsServer({ ...credentials, handshakeTimeout: OPENING_MS }, speakHttp);
  tls.on('tlsClientError', (_, socket) => socket.destroy());
  server.removeAllListeners('connection').on('connection', (socket: Socket) => {
    const drop = (): void => void socket.destroy();
    socket.on('error', drop).once('end', drop).setTimeout(OPENING_MS, drop);
    socket.once('data', (first: Buffer) => {
      socket.off('end', drop).setTimeout(0, drop).pause().unshift(first);
      // Otherwise a caller who hangs up in mid-handshake would be waited for.
      if (first[0] === TLS_HANDSHAKE) tls.emit('connection', Object.assign(socket, { allowHalfOpen: false }));
      else speakHttp(socket.resume());
    });
  });
}

import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { InputError, quote } from '../content/input-error.ts';

/** Starts listening and returns the port, which the system picks when asked for 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new InputError(`port ${port} is in use; choose another with --port`);
    if (code === 'EACCES') throw new InputError(`port ${port} is not open to this user; choose another with --port`);
    if (syscall !== 'getaddrinfo' && syscall !== 'listen') throw error;
    throw new InputError(`--host cannot be ${quote(host)} (${code}); give an address of this machine, or use --lan`);
  }
  return (server.address() as AddressInfo).port;
}

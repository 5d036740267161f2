// What the routes of online play share.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { ConnectionError } from '../../net/transport/connection.ts';

export const SHARED_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  // A static copy of the site may be anywhere, and nothing here depends on a cookie.
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Content-Type',
};

/** A refusal that HTTP has a status of its own for. */
export class BadRequest extends ConnectionError {
  readonly status: number;

  constructor(status: number, message: string) {
    super('refused', message);
    this.status = status;
  }
}

export function reply(response: ServerResponse, status: number, body?: unknown): void {
  // The rest of a request that was refused unread is not worth waiting for.
  if (status >= 400) response.setHeader('Connection', 'close');
  response.writeHead(status, { ...SHARED_HEADERS, 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** `what` begins the sentence of a refusal. */
export function readBody(request: IncomingMessage, maxBytes: number, what: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes <= maxBytes) return;
      request.pause();
      reject(new BadRequest(413, `${what} may be ${maxBytes} bytes at most.`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new BadRequest(400, `${what} was cut short.`)));
  });
}

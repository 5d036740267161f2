import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { type RequestListener, type ServerResponse, STATUS_CODES } from 'node:http';
import { basename, dirname, join } from 'node:path';
import compression from '@polka/compression';
import serveStatic from 'serve-static';
import { InputError } from '../content/input-error.ts';

/**
 * Lets a page run only the site's own scripts, its inline ones as they are now, and the physics' WebAssembly. Connections
 * are not limited, since a link may name any server.
 */
function securityPolicyFor(html: string): string {
  const inline = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return `script-src ${["'self'", "'wasm-unsafe-eval'", ...inline].join(' ')}; object-src 'none'; base-uri 'none'`;
}

function setHeaders(response: ServerResponse, file: string): void {
  if (file.endsWith('.html'))
    response.setHeader('Content-Security-Policy', securityPolicyFor(readFileSync(file, 'utf8')));
  // The build names everything in assets/ after its content, so those files never change. The rest may at any time.
  const hashed = basename(dirname(file)) === 'assets';
  response.setHeader('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
}

function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(STATUS_CODES[status]);
}

/** Less memory means shorter blocks, whose codes suit scripts better. */
const GZIP = { level: 9, memLevel: 7 };

/** Answers requests with the files of the built site, and with nothing else. */
export function createSiteHandler(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) throw new InputError(`there is no site in ${folder}; run npm run build`);
  // @ts-expect-error Its types leave out zlib's options, which it passes on.
  const compress = compression({ brotli: false, gzip: GZIP, mimes: /text|javascript|json|xml|wasm/ });
  // Byte ranges count the file's own bytes, which compression would replace.
  const sendFile = serveStatic(folder, { acceptRanges: false, redirect: false, setHeaders });
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () => sendFile(request, response, (error) => refuse(response, error ? 500 : 404)));
  };
}

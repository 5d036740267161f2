import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../content/input-error.ts';
import { explained } from '../server/system-error.ts';

const CAUSES = { ENOENT: 'there is no such file', EISDIR: 'it is a folder; name the files in it' };

/** Refuses a file over the limit before reading it, and a pipe as soon as it has given that much. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = new InputError(`${path} is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  try {
    if ((await stat(path)).size > maxBytes) throw tooLarge;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
    return new Uint8Array(Buffer.concat(chunks));
  } catch (error) {
    throw explained(`read ${path}`, error, CAUSES);
  }
}

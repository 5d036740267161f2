import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../content/input-error.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder; name the files in it',
  EACCES: 'permission is denied',
};

/** Windows tools often save text as UTF-16, which its first two bytes give away. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

/** Refuses a file over the limit before reading it, and a pipe as soon as it has given that much. */
export async function readText(path: string, maxBytes: number): Promise<string> {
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
    return decode(Buffer.concat(chunks));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`cannot read ${path}: ${CAUSES[code] ?? message}`) : error;
  }
}

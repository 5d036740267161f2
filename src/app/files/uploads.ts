import { InputError } from '../../content/input-error.ts';

/** Refuses a file over the limit before reading it. */
export async function bytesOf(file: File, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxBytes) throw new InputError(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new InputError('the browser could not read it; it may be a folder, or have been moved');
  return new Uint8Array(buffer);
}

// Zips are read in place and never unpacked to a disk, so no name in one is ever a path to write to.
import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError } from '../input-error.ts';
import { type SourceFile, tooLarge, tooManyFiles } from './layout.ts';
import { PACK_LIMITS } from './limits.ts';

/** The platform's own streams already inflate off the thread. `layOut` checks the names, and says more of a wrong one. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;

const CAUSES: Readonly<Record<string, string>> = {
  [ERR_ENCRYPTED]: 'is locked with a password; zip the pack without one',
  [ERR_UNSUPPORTED_COMPRESSION]: 'is compressed in an unusual way; zip the pack with Deflate, which is the default',
};

export async function filesInZip(zip: Blob): Promise<SourceFile[]> {
  if (zip.size > PACK_LIMITS.bytes) throw tooLarge();
  const files: SourceFile[] = [];
  let entries = 0;
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), OPTIONS).getEntriesGenerator()) {
      if (++entries > PACK_LIMITS.files) throw tooManyFiles();
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      // zip.js stops as soon as a file proves larger than it claimed to be.
      const read = (): Promise<Uint8Array> =>
        entry.getData(new Uint8ArrayWriter()).catch(({ message }: Error) => {
          throw new InputError(`${entry.filename} ${CAUSES[message] ?? 'is damaged in the zip'}`);
        });
      files.push({ path: entry.filename, size: entry.uncompressedSize, read });
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('it is not a zip, or is cut short or damaged');
  }
  return files;
}

export async function zipOf(files: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, bytes] of files) {
    const isCompressed = /\.(png|jpe?g|webp)$/i.test(path);
    await writer.add(path, new Uint8ArrayReader(bytes), isCompressed ? { level: 0 } : {});
  }
  return writer.close() as Promise<Uint8Array<ArrayBuffer>>;
}

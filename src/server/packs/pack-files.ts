// The files of a pack on disk: a folder, a zip, or a model by itself.
import { openAsBlob } from 'node:fs';
import { opendir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../../content/input-error.ts';
import { isLitter, type SourceFile, tooManyFiles } from '../../content/packs/layout.ts';
import { PACK_LIMITS } from '../../content/packs/limits.ts';
import { isLoneModel } from '../../content/packs/lone-model.ts';
import { explained } from '../system-error.ts';

interface DiskFile extends SourceFile {
  readonly changedMs: number;
}

const CAUSES = { ENOENT: 'there is no such file or folder' };

const bytesAt = (path: string, what: string): Promise<Uint8Array> =>
  readFile(path).catch((error) => Promise.reject(explained(`read ${what}`, error, CAUSES)));

/** A pack is passed on to whoever joins, so a link in it may not reach for anything else on the disk. */
async function filesInFolder(folder: string): Promise<DiskFile[]> {
  const root = await realpath(folder);
  const files: DiskFile[] = [];
  const folders = [''];
  let entries = 0;
  for (const within of folders) {
    for await (const { name } of await opendir(join(root, within))) {
      if (isLitter(name)) continue;
      if (++entries > PACK_LIMITS.files) throw tooManyFiles();
      const path = within + name;
      const refuse = (error: unknown): Promise<never> => Promise.reject(explained(`read ${path}`, error, CAUSES));
      const real = await realpath(join(root, path)).catch(refuse);
      if (!real.startsWith(join(root, sep))) throw new InputError(`${path} is a link that leads out of the pack`);
      const stats = await stat(real);
      if (stats.isDirectory()) folders.push(`${path}/`);
      const read = (): Promise<Uint8Array> => bytesAt(real, path);
      if (stats.isFile()) files.push({ path, size: stats.size, changedMs: stats.ctimeMs, read });
    }
  }
  return files;
}

export async function filesAt(path: string): Promise<SourceFile[]> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return await filesInFolder(path);
    if (!stats.isFile()) throw new InputError('it is neither a folder nor a file');
    if (isLoneModel(path)) return [{ path: basename(path), size: stats.size, read: () => bytesAt(path, 'it') }];
    const { filesInZip } = await import('../../content/packs/zip.ts');
    return await filesInZip(await openAsBlob(path));
  } catch (error) {
    throw explained('read it', error, CAUSES);
  }
}

/** It changes whenever the pack may have. */
export async function stampOf(path: string): Promise<string> {
  try {
    const stats = await stat(path);
    if (!stats.isDirectory()) return `${stats.size} ${stats.ctimeMs}`;
    return (await filesInFolder(path))
      .map(({ path, size, changedMs }) => `${path} ${size} ${changedMs}`)
      .sort()
      .join();
  } catch (error) {
    // Reading it will say what is wrong.
    return `${error}`;
  }
}

/** An `assets/` is known by the folder that it is in. */
export function nameOfPack(path: string): string {
  const whole = resolve(path);
  return basename(basename(whole) === 'assets' ? dirname(whole) : whole);
}

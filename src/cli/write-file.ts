import { randomUUID } from 'node:crypto';
import { accessSync, constants, realpathSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { InputError } from '../content/input-error.ts';
import { explained } from '../server/system-error.ts';

const cannotWrite = (path: string, error: unknown): unknown =>
  explained(`write ${path}`, error, { ENOENT: 'there is no such folder' });

const statsOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

/** A pipe, or a device such as /dev/null, holds nothing to lose, and must not be swapped for a file. */
const isStream = (stats?: Stats): boolean => Boolean(stats?.isFIFO() || stats?.isCharacterDevice());

/** Returns whether writing there would replace a file. */
function checkTarget(path: string): boolean {
  const stats = statsOf(path);
  if (stats?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) {
    throw new InputError(`cannot write ${path}: it is a folder`);
  }
  if (stats) accessSync(path, constants.W_OK);
  if (isStream(stats)) return false;
  if (stats && !stats.isFile()) throw new InputError(`cannot write ${path}: it is not a file`);
  accessSync(`${dirname(stats ? realpathSync(path) : path)}${sep}`, constants.W_OK);
  return stats !== undefined;
}

/** Throws unless every one of `paths` can be written, and without `force` unless that would replace nothing. */
export function checkWritable(paths: readonly string[], force: boolean): void {
  const [first, ...more] = paths.filter((path) => {
    try {
      return checkTarget(path);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  });
  if (force || first === undefined) return;
  const taken =
    more.length === 0
      ? `${first} already exists; add --force to replace it`
      : `${first} and ${more.length} more of the ${paths.length} files already exist; add --force to replace them`;
  throw new InputError(`${taken}, or choose another name`);
}

/** It is synchronous, so that no exit can fall between the draft and its renaming. */
function replaceFile(path: string, bytes: Uint8Array): void {
  const stats = statsOf(path);
  const target = stats ? realpathSync(path) : path;
  const draft = join(dirname(target), `.clangor-${randomUUID()}`);
  try {
    writeFileSync(draft, bytes, { flag: 'wx', mode: stats?.mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Leaves at `path` either all of `bytes`, or what was there before. */
export async function writeWhole(path: string, bytes: Uint8Array, force: boolean): Promise<void> {
  checkWritable([path], force);
  try {
    if (isStream(statsOf(path))) await writeFile(path, bytes);
    else replaceFile(path, bytes);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

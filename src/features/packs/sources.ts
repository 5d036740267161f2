import { InputError } from '../../content/input-error.ts';
import { isLitter, type SourceFile, tooManyFiles } from '../../content/packs/layout.ts';
import { PACK_LIMITS } from '../../content/packs/limits.ts';
import { isLoneModel } from '../../content/packs/lone-model.ts';
import { filesInZip } from '../../content/packs/zip.ts';
import { bytesOf } from '../../shell/files/uploads.ts';

const sourceOf = (path: string, file: File): SourceFile => ({
  path,
  size: file.size,
  read: () => bytesOf(file, PACK_LIMITS.bytes),
});

export const filesIn = async (file: File): Promise<SourceFile[]> =>
  isLoneModel(file.name) ? [sourceOf(file.name, file)] : filesInZip(file);

/** What a picker for folders gives. */
export const filesPicked = (files: readonly File[]): SourceFile[] =>
  files
    .map((file) => sourceOf(file.webkitRelativePath, file))
    .filter(({ path }) => !path.split('/').slice(1).some(isLitter));

export async function filesDropped(folder: FileSystemDirectoryEntry): Promise<SourceFile[]> {
  const ask = <T>(call: (resolve: (result: T) => void, reject: () => void) => void): Promise<T> =>
    new Promise((resolve, reject) => call(resolve, () => reject(new InputError('the browser could not read it'))));
  const files: SourceFile[] = [];
  const readers = [folder.createReader()];
  let entries = 0;
  for (const reader of readers) {
    // A reader gives a hundred or so at a time, and then none.
    const batch = await ask<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length > 0) readers.push(reader);
    for (const entry of batch.filter(({ name }) => !isLitter(name))) {
      if (++entries > PACK_LIMITS.files) throw tooManyFiles();
      if (entry.isDirectory) readers.push((entry as FileSystemDirectoryEntry).createReader());
      else
        files.push(
          sourceOf(
            entry.fullPath.slice(folder.fullPath.length + 1),
            await ask<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)),
          ),
        );
    }
  }
  return files;
}

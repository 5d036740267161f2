// The files of a pack, from whatever a player has picked or dropped.
import { ASSET_FILES } from '../../content/index.ts';
import { InputError } from '../../content/input-error.ts';
import { isLitter, type SourceFile, tooManyFiles } from '../../content/packs/layout.ts';
import { PACK_LIMITS } from '../../content/packs/limits.ts';
import { MODEL_FILE } from '../../content/packs/schemas.ts';
import { filesInZip } from '../../content/packs/zip.ts';
import { encodeJson } from '../../content/text.ts';
import { DEFAULT_FIGHTER } from '../../match/setup.ts';
import { bytesOf } from '../../shell/files/uploads.ts';

const sourceOf = (path: string, file: File): SourceFile => ({
  path,
  size: file.size,
  read: () => bytesOf(file, PACK_LIMITS.bytes),
});

/** A model by itself becomes a fighter with the default's figures, so that it can be tried with no JSON written. */
function fighterAround(model: File): SourceFile[] {
  const words = model.name
    .replace(MODEL_FILE, '')
    .normalize()
    .match(/[\p{L}\p{N}]+/gu) ?? ['model'];
  const id = [...words.join('-').toLowerCase()].slice(0, PACK_LIMITS.idLength / 2).join('');
  const fighter = {
    ...JSON.parse(ASSET_FILES[`assets/fighters/${DEFAULT_FIGHTER}.json`]),
    name: id[0].toUpperCase() + id.slice(1).replaceAll('-', ' '),
    role: 'A model of your own',
    model: `models/${model.name}`,
  };
  const json = encodeJson(JSON.stringify(fighter));
  return [sourceOf(fighter.model, model), { path: `fighters/${id}.json`, size: json.length, read: async () => json }];
}

export async function filesIn(file: File): Promise<SourceFile[]> {
  if (/\.fbx$/i.test(file.name)) throw new InputError('it is an FBX; export it as glTF Binary (.glb)');
  return MODEL_FILE.test(file.name) ? fighterAround(file) : filesInZip(file);
}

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

// Files coming into the page.
import { InputError } from '../../content/input-error.ts';

/** Refuses a file over the limit before reading it. */
export async function bytesOf(file: File, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxBytes) throw new InputError(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new InputError('the browser could not read it; it may be a folder, or have been moved');
  return new Uint8Array(buffer);
}

/** Must be called within a click or a press of a key. Phones grey out files of a type they do not know, so none is named. */
export function pickFiles(options: { readonly webkitdirectory?: boolean }, take: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  input.addEventListener('change', () => input.files?.[0] && take([...input.files]));
  input.click();
}

export const pickFile = (take: (file: File) => void): void => pickFiles({}, ([file]) => take(file));

/** Left to itself, the browser would leave the game for a file that is dropped on it. */
export function watchDrops(take: (file: File, folder?: FileSystemDirectoryEntry) => void): void {
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry();
    take(file, entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : undefined);
  });
}

// Files leaving the page and coming into it.

/** Long enough for a browser that asks where to put it. */
const OFFERED_MS = 5 * 60 * 1000;

const twoDigits = (...parts: number[]): string[] => parts.map((part) => `${part}`.padStart(2, '0'));

export const timeOfDay = (date: Date): string =>
  twoDigits(date.getHours(), date.getMinutes(), date.getSeconds()).join(':');

export function datedName(date: Date, ending: string): string {
  const day = twoDigits(date.getFullYear(), date.getMonth() + 1, date.getDate()).join('');
  return `clangor-${day}-${timeOfDay(date).replaceAll(':', '')}${ending}`;
}

export function download(fileName: string, data: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFERED_MS);
}

/** Must be called within a click or a press of a key. Phones grey out files of a type they do not know, so none is named. */
export function pickFile(take: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && take(input.files[0]));
  input.click();
}

/** Left to itself, the browser would leave the game for a file that is dropped on it. */
export function watchDrops(take: (file: File) => void): void {
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

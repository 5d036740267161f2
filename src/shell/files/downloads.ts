// Files leaving the page.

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

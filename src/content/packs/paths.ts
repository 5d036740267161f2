/** Windows writes backslashes, and macOS takes accented letters apart. */
export const namesIn = (path: string): string[] =>
  path
    .normalize()
    .split(/[\\/]/)
    .filter((name) => name !== '' && name !== '.');

/** The file that a path names, as on Windows and macOS, where the pack may have been made: whatever its case. */
export function findFile(paths: Iterable<string>, wanted: string): string | undefined {
  const plain = namesIn(wanted).join('/').toLowerCase();
  return [...paths].find((path) => path.toLowerCase() === plain);
}

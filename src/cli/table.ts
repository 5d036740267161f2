import { printable } from '../content/input-error.ts';

/** Rows for people to read, in columns as wide as their widest cell. */
export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const lines = [headings, ...rows].map((row) => row.map((cell) => printable(`${cell}`)));
  const widths = headings.map((_, column) => lines.reduce((width, line) => Math.max(width, line[column].length), 0));
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

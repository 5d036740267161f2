import { MAX_CLIP_BYTES, parseClip } from '../content/clip.ts';
import { InputError, printable } from '../content/input-error.ts';
import { decodeText } from '../content/text.ts';
import { checkGaps } from '../replay/clips/clip-gaps.ts';
import { judgeClip, type StrokeVerdict } from '../replay/clips/clip-judge.ts';
import { defineCommand } from './command.ts';
import { print, report, warn } from './output.ts';
import { readBytes } from './read-file.ts';
import { table } from './table.ts';

export const judge = defineCommand({
  name: 'judge',
  summary: "Run the game's swing judge over recorded motion",
  options: { json: { help: 'Print one line of JSON for each clip' } },
  operands: 'CLIP...',
  notes: `A clip is JSON of at most ${MAX_CLIP_BYTES / 2 ** 20} MiB: {"frames": [[t, head, left, right], …]}, in seconds and metres,
each pose x y z qx qy qz qw. A clip that cannot be read is reported, and the others are still judged.`,
  async run({ json }, files) {
    if (files.length === 0) throw new InputError('judge needs at least one clip, as in: clangor judge swing.json');
    for (const file of files) {
      try {
        const frames = parseClip(file, decodeText(file, await readBytes(file, MAX_CLIP_BYTES)));
        const warning = checkGaps(file, frames);
        if (warning) warn(warning);
        const strokes = judgeClip(frames);
        print(json ? JSON.stringify({ file, strokes }) : describe(file, strokes));
      } catch (error) {
        report(error);
      }
    }
  },
});

function describe(file: string, strokes: readonly StrokeVerdict[]): string {
  const heavies = strokes.filter(({ heavyAt }) => heavyAt !== null).length;
  const summary = `${printable(file)}: ${strokes.length} ${strokes.length === 1 ? 'stroke' : 'strokes'}, ${heavies} heavy`;
  if (strokes.length === 0) return summary;
  const rows = strokes.map(({ hand, arc, liveAt, heavyAt, endAt }) => [
    hand,
    arc,
    liveAt.toFixed(2),
    heavyAt?.toFixed(2) ?? '-',
    endAt.toFixed(2),
  ]);
  return `${summary}\n${table(['Hand', 'Arc', 'Live (s)', 'Heavy (s)', 'End (s)'], rows)}\n`;
}

import { writeClip } from '../../replay/clips/clip-writer.ts';
import { datedName, download, timeOfDay } from '../../shell/files/downloads.ts';
import type { ClipLibrary } from './clip-library.ts';

/** As many as a phone's menu has room for. */
const KEPT_CLIPS = 4;

export function saveClip({ recorder, saved }: ClipLibrary): void {
  const clip = writeClip(recorder().moments());
  const now = new Date();
  const fileName = datedName(now, '.json');
  const text = JSON.stringify(clip);
  const save = (): void => download(fileName, text, 'application/json');
  const heavies = clip.played.filter(({ heavyAt }) => heavyAt !== null).length;
  const { faithful, played } = clip;
  saved.unshift({ fileName, time: timeOfDay(now), strokes: played.length, heavies, faithful, download: save });
  saved.splice(KEPT_CLIPS);
  save();
}

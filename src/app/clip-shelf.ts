import { writeClip } from '../host/recording/clip-writer.ts';
import type { MotionRecorder } from '../host/recording/motion-recorder.ts';
import type { Clips, ShelvedClip } from '../ui/screens/context.ts';

/** As many as a phone's menu has room for. */
const KEPT_CLIPS = 4;

const twoDigits = (...parts: number[]): string[] => parts.map((part) => `${part}`.padStart(2, '0'));

/** Saves motion clips as files. A page is not told whether a download happened, so each is also kept to be had again. */
export class ClipShelf implements Clips {
  saved: (ShelvedClip & { readonly url: string })[] = [];
  private readonly recorder: () => MotionRecorder;

  constructor(recorder: () => MotionRecorder) {
    this.recorder = recorder;
  }

  get canSave(): boolean {
    return !this.recorder().isEmpty;
  }

  save(): void {
    const clip = writeClip(this.recorder().moments());
    const now = new Date();
    const day = twoDigits(now.getFullYear(), now.getMonth() + 1, now.getDate());
    const time = twoDigits(now.getHours(), now.getMinutes(), now.getSeconds());
    const fileName = `clangor-${day.join('')}-${time.join('')}.json`;
    const url = URL.createObjectURL(new Blob([JSON.stringify(clip)], { type: 'application/json' }));
    const download = (): void => Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
    const heavies = clip.played.filter(({ heavyAt }) => heavyAt !== null).length;
    const { faithful, played } = clip;
    this.saved.unshift({ fileName, time: time.join(':'), strokes: played.length, heavies, faithful, url, download });
    for (const dropped of this.saved.splice(KEPT_CLIPS)) URL.revokeObjectURL(dropped.url);
    download();
  }
}

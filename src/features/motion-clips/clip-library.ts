import { writeClip } from '../../replay/clips/clip-writer.ts';
import type { MotionRecorder } from '../../replay/clips/motion-recorder.ts';
import { datedName, download, timeOfDay } from '../../shell/files/downloads.ts';

/** As many as a phone's menu has room for. */
const KEPT_CLIPS = 4;

export interface SavedClip {
  readonly fileName: string;
  /** The time of day at which it was saved. */
  readonly time: string;
  readonly strokes: number;
  readonly heavies: number;
  /** Whether `clangor judge` finds in it exactly the strokes that were played. */
  readonly faithful: boolean;
  download(): void;
}

/** Saves motion clips as files. A page is not told whether a download happened, so each is also kept to be had again. */
export class ClipLibrary {
  /** Newest first. */
  saved: SavedClip[] = [];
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
    const fileName = datedName(now, '.json');
    const text = JSON.stringify(clip);
    const save = (): void => download(fileName, text, 'application/json');
    const heavies = clip.played.filter(({ heavyAt }) => heavyAt !== null).length;
    const { faithful, played } = clip;
    this.saved.unshift({ fileName, time: timeOfDay(now), strokes: played.length, heavies, faithful, download: save });
    this.saved.splice(KEPT_CLIPS);
    save();
  }
}

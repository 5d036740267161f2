import { type MotionRecorder, RECORDED_SECONDS } from '../../replay/clips/motion-recorder.ts';

export const SAVE = `Save last ${RECORDED_SECONDS} s`;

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

/** A page is not told whether a download happened, so each clip that is saved is also kept to be had again. */
export class ClipLibrary {
  /** Newest first. */
  readonly saved: SavedClip[] = [];
  readonly recorder: () => MotionRecorder;

  constructor(recorder: () => MotionRecorder) {
    this.recorder = recorder;
  }

  get canSave(): boolean {
    return !this.recorder().isEmpty;
  }
}

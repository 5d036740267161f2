// A replay's controls, as records that the flat and VR displays draw.

export type ReplayCommand =
  | 'play'
  | 'stepBack'
  | 'stepOn'
  | 'skipBack'
  | 'skipOn'
  | 'lastKnockout'
  | 'nextKnockout'
  | 'slower'
  | 'faster'
  | 'lastCamera'
  | 'nextCamera'
  | 'freeCamera'
  | 'menu';

export interface TimelineMark {
  readonly fraction: number;
  /** A CSS colour: that of whoever fell. */
  readonly colour: string;
}

export interface ReplayControls {
  readonly playing: boolean;
  /** How far along it is, from 0 to 1. */
  readonly fraction: number;
  /** These three as a player reads them. */
  readonly time: string;
  readonly speed: string;
  readonly camera: string;
  readonly marks: readonly TimelineMark[];
  run(command: ReplayCommand): void;
  /** It stands still there until `endScrub`. */
  scrubTo(fraction: number): void;
  endScrub(): void;
}

/** The outlines of the buttons' icons, 24 units square. */
export const REPLAY_ICONS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  stepBack: 'M12 7l-5 5 5 5M17 7v10',
  stepOn: 'M12 7l5 5-5 5M7 7v10',
  lastKnockout: 'M8 8l-4 4 4 4M16 7l5 5-5 5-5-5z',
  nextKnockout: 'M16 8l4 4-4 4M8 7l5 5-5 5-5-5z',
  slower: 'M6 12h12',
  faster: 'M6 12h12M12 6v12',
  lastCamera: 'M15 6l-6 6 6 6',
  nextCamera: 'M9 6l6 6-6 6',
  menu: 'M5 7h14M5 12h14M5 17h14',
} as const;

export type ReplayButton = keyof typeof REPLAY_ICONS & ReplayCommand;

import type { ControlHelp } from '../../settings/bindings/controls-help.ts';
import type { Reading } from './coach/reading.ts';
import type { DojoRules } from './dojo-rules.ts';

/** What can be done without a menu covering the scene. `slow` goes round the speeds. */
export type DojoCommand = 'slow' | 'freeze' | 'step' | 'hitboxes' | 'reset';

/** The key for each tool, as a player reads it. */
export type DojoKeys = Readonly<Record<DojoCommand, string>>;

/** What the spare buttons do while the match runs, and while it is frozen. */
export interface DojoButtons {
  readonly running: readonly ControlHelp[];
  readonly stopped: readonly ControlHelp[];
}

/** All that a menu or a device may know of the dojo and ask of it. */
export interface DojoControls {
  readonly rules: DojoRules;
  readonly stopped: boolean;
  readonly hitboxes: boolean;
  /** Replaced whenever anything on it changes. */
  readonly reading: Reading | null;
  /** The strokes before it, newest first, so that the way back from a blow does not bury the blow. */
  readonly earlier: readonly Reading[];

  change(change: Partial<DojoRules>): void;
  run(command: DojoCommand): void;
  /** For a step button that does not repeat by itself, as a key does. */
  holdStep(held: boolean): void;
}

export const speedLabel = (slowness: number): string => (slowness === 1 ? 'Full speed' : `1/${slowness} speed`);

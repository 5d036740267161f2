import type { DojoRules } from '../../host/dojo/dojo-rules.ts';
import type { Reading } from './reading.ts';

/** What can be done without a menu covering the scene. `slow` goes round the speeds. */
export type DojoCommand = 'slow' | 'freeze' | 'step' | 'hitboxes' | 'reset';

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

import type { MatchScene } from '../../match/session.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Cue } from './hud.ts';

/** What a mode tells its player, beyond what every mode does. */
export interface ModeHud {
  /** What the player most needs to do just now. */
  cueFor(scene: MatchScene): Cue | null;
  /** Good news for the player in an event of a kind that only this mode emits. */
  newsOf?(event: GameEvent, scene: MatchScene): string | null;
}

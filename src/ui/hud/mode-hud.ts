import type { MatchScene } from '../../match/session.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Cue, Message, Standing } from './hud.ts';

export type News = Pick<Message, 'text' | 'tone'>;

/** What a mode tells its player, beyond what every mode does. */
export interface ModeHud {
  /** What the player most needs to do just now. */
  cueFor(scene: MatchScene): Cue | null;
  /** For an event of a kind that only this mode emits: a call-out, if the player had a part in it, and a banner for everyone. */
  newsOf?(event: GameEvent, scene: MatchScene): News | null;
  bannerOf?(event: GameEvent, scene: MatchScene): News | null;
  /** Adds to how the match stands. */
  readStanding?(out: Standing, scene: MatchScene): void;
  /** The heading of the results. */
  verdictOf?(scene: MatchScene): { readonly title: string; readonly text: string };
}

import type { GameEvent } from '../events.ts';
import type { Impact } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { PendingHit } from '../state/world.ts';

/** A hit with the fighters and the impact that it names, and the one event that will tell of it. */
export interface Blow {
  readonly hit: PendingHit;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly impact: Impact;
  /** It is only ever written to. */
  readonly event: GameEvent;
}

type Traits = Pick<Impact, 'carries' | 'spike' | 'guardDamage' | 'pierce'>;

const PLAIN: Traits = { carries: false, spike: 0, guardDamage: 1, pierce: 0 };

export const traitsOf = ({ hit, impact }: Blow): Traits => (hit.glancing ? PLAIN : impact);

// Tells a feint or a riposte from a plain attack, by what came before it.
import { lineShownBy } from '../../../ai/dummy.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { type Line, NONE } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import type { World } from '../../../sim/state/world.ts';

export type Phrase = 'plain' | 'feint' | 'riposte';

export class PhraseWatch {
  /** Whoever is still staggered by the player's parry. */
  parried = NONE;
  private shown: Line = 'high';
  private feinted = false;

  /** Of the result of an attack of the player's. Ask before `observe` is told of the same tick. */
  phraseOf({ target, line }: GameEvent, { intent }: Fighter): Phrase {
    if (target === NONE) return 'plain';
    if (target === this.parried) return 'riposte';
    // A real arm feints by showing one height and striking at the other.
    const feinted = intent.vr ? (line === 'low') !== (this.shown === 'low') : this.feinted;
    return feinted ? 'feint' : 'plain';
  }

  /** Call it after each tick. */
  observe(world: World, fighter: Fighter): void {
    this.shown = lineShownBy(world, fighter) ?? this.shown;
    if (world.fighters[this.parried]?.status !== 'stagger') this.parried = NONE;
    for (const { kind, attacker, target } of world.events) {
      if (kind === 'parry' && target === fighter.id) this.parried = attacker;
      if (attacker === fighter.id && (kind === 'windUp' || kind === 'feint')) this.feinted = kind === 'feint';
    }
  }
}

// What an event, or the end of a match, says that the player has done.
import type { MatchScene } from '../../match/session.ts';
import type { EventKind, GameEvent } from '../../sim/events.ts';
import { isExpedition, islandOf, REGIONS } from '../../sim/modes/expedition/state.ts';
import { NONE } from '../../sim/specs.ts';
import { isPlayerSlot } from '../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';

export type Deed =
  | 'knockout'
  | 'heavy'
  | 'block'
  | 'parry'
  | 'riposte'
  | 'feint'
  | 'low'
  | 'guardBreak'
  | 'evade'
  | 'aerial'
  | 'tech'
  | 'hurl'
  | 'thrownHit'
  | 'deflect'
  | 'disarm'
  | 'eat'
  | 'revive'
  | 'raceWon'
  | 'topLevelBeaten'
  | 'wavesHeld'
  | 'sneak'
  | 'pushedOff'
  | 'secret'
  | 'lore'
  | 'island'
  | `boss${number}`;

/** When the player last parried and feinted. */
export interface Recent {
  parryTick: number;
  feintTick: number;
}

const AS_ATTACKER: Partial<Record<EventKind, Deed>> = {
  guardBreak: 'guardBreak',
  disarm: 'disarm',
  eat: 'eat',
  rally: 'revive',
  sneak: 'sneak',
  lore: 'lore',
};
const AS_TARGET: Partial<Record<EventKind, Deed>> = { block: 'block', evade: 'evade', tech: 'tech' };

const those = (conditions: Partial<Record<Deed, boolean>>): Deed[] =>
  (Object.keys(conditions) as Deed[]).filter((deed) => conditions[deed]);

function deedsOfHit(
  { world, you }: MatchScene,
  { tick, heavy, line, missile, detail }: GameEvent,
  recent: Recent,
): Deed[] {
  if (missile !== NONE || detail !== NONE) return those({ thrownHit: missile !== NONE });
  const deeds = those({
    heavy,
    low: line === 'low',
    aerial: !world.fighters[you].grounded,
    riposte: tick - recent.parryTick <= TICKS_PER_SECOND,
    feint: tick - recent.feintTick <= TICKS_PER_SECOND,
  });
  recent.parryTick = recent.feintTick = Number.NEGATIVE_INFINITY;
  return deeds;
}

function deedsOfAttacker(scene: MatchScene, event: GameEvent, recent: Recent): Deed[] {
  const { kind, target, heavy, tick } = event;
  if (kind === 'feint') recent.feintTick = tick;
  if (kind === 'hit') return deedsOfHit(scene, event, recent);
  if (kind === 'ko') return those({ knockout: true, pushedOff: !heavy && !isPlayerSlot(scene.world, target) });
  return kind === 'throw' ? those({ hurl: target !== NONE }) : [AS_ATTACKER[kind] ?? []].flat();
}

function deedsOfTarget({ world }: MatchScene, { kind, tick, missile, detail }: GameEvent, recent: Recent): Deed[] {
  if (kind === 'reward') return those({ secret: isExpedition(world) && world.modeState.offers[detail].secret });
  if (kind !== 'parry') return [AS_TARGET[kind] ?? []].flat();
  recent.parryTick = tick;
  return those({ parry: true, deflect: missile !== NONE || detail !== NONE });
}

/** A lair's way on opens when its boss is beaten. The last boss counts with the win. */
function deedsOfParty({ world }: MatchScene, { kind }: GameEvent): Deed[] {
  if (kind === 'arrive') return ['island'];
  return kind === 'unsealed' && isExpedition(world) && islandOf(world).kind === 'lair' && world.phase !== 'over'
    ? [`boss${islandOf(world).region + 1}`]
    : [];
}

export function deedsOf(scene: MatchScene, event: GameEvent, recent: Recent): Deed[] {
  const { attacker, target } = event;
  if (attacker === target) return deedsOfParty(scene, event);
  if (attacker === scene.you) return deedsOfAttacker(scene, event, recent);
  return target === scene.you ? deedsOfTarget(scene, event, recent) : [];
}

/** `level` is that of the bots, or 0 if there were none to beat. */
export function deedsOfWin({ world }: MatchScene, level: number, topLevel: number): Deed[] {
  return those({
    raceWon: world.mode.race !== undefined,
    topLevelBeaten: level === topLevel,
    wavesHeld: (world.mode.wavesOf?.(world).count ?? 0) > 1,
    [`boss${REGIONS}`]: isExpedition(world),
  });
}

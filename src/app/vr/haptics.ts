// A hand can tell rhythms apart better than strengths, so each result has a rhythm of its own.

import type { Pattern } from '../../../xr/vibrator.ts';
import { BLOW, CONTACT, CUE } from '../../input/vr/priorities.ts';
import type { MatchScene } from '../../match/session.ts';
import { blockingMaterialOf } from '../../sim/combat/interception.ts';
import type { GameEvent } from '../../sim/events.ts';
import { LEFT, RIGHT } from '../../sim/intent.ts';
import { MATERIALS, NONE } from '../../sim/specs.ts';
import { MOVE_MODES, type MoveModeName } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { FLAWED, STRIKES } from './steel-haptics.ts';

// biome-ignore format: a pattern reads best on one line.
export const FEEL = {
  pointed: { priority: CUE, pulses: [[0.15, 8]] },
  clicked: { priority: CUE, pulses: [[0.4, 16]] },
  woundUp: { priority: CUE, pulses: [[0.25, 15], [0, 50], [0.4, 15]] },
  turnedHeavy: { priority: CUE, pulses: [[0.2, 40], [0.35, 60]] },
  casting: { priority: CUE, pulses: [[0.12, 50], [0.2, 50], [0.3, 50]] },
  released: { priority: CONTACT, pulses: [[0.8, 30], [0.4, 50], [0.15, 60]] },
  caughtHold: { priority: CONTACT, pulses: [[0.8, 25], [0, 30], [0.35, 70]] },
  hauled: { priority: CONTACT, pulses: [[0.7, 25], [0.25, 60], [0.4, 60], [0.25, 60]] },
  splashed: { priority: CUE, pulses: [[0.3, 90], [0.15, 140]] },
  rolled: { priority: BLOW, pulses: [[0.5, 40], [0, 40], [0.35, 40], [0, 40], [0.2, 40]] },
  hitAfar: { priority: CONTACT, pulses: [[0.35, 20], [0, 35], [0.35, 20]] },
  touched: { priority: CONTACT, pulses: [[0.6, 18]] },
  hit: { priority: CONTACT, pulses: [[0.7, 50]] },
  heavyHit: { priority: BLOW, pulses: [[1, 130], [0.5, 70], [0.2, 60]] },
  block: { priority: CONTACT, pulses: [[0.9, 35], [0.3, 60]] },
  parry: { priority: BLOW, pulses: [[1, 25], [0, 45], [1, 25]] },
  parried: { priority: BLOW, pulses: [[1, 40], [0.35, 240]] },
  clash: { priority: BLOW, pulses: [[1, 45], [0, 30], [0.6, 35], [0, 30], [0.3, 30]] },
  guardBreak: { priority: BLOW, pulses: [[1, 90], [0, 50], [0.8, 90], [0, 50], [0.6, 160]] },
  struck: { priority: CONTACT, pulses: [[0.55, 140]] },
  launched: { priority: BLOW, pulses: [[0.85, 220], [0.4, 120]] },
  warned: { priority: CONTACT, pulses: [[0.45, 120], [0, 330], [0.45, 120], [0, 330], [0.45, 120]] },
  knockedOut: { priority: BLOW, pulses: [[0.7, 150], [0.45, 150], [0.2, 200]] },
} as const satisfies Record<string, Pattern>;

/** By `Side`. */
type Hands = readonly { play(pattern: Pattern): void }[];

const FELT_MODES: Partial<Record<MoveModeName, Pattern>> = {
  hang: FEEL.caughtHold,
  ladder: FEEL.caughtHold,
  grapple: FEEL.hauled,
  water: FEEL.splashed,
};

/** A projectile, a field or a thrown thing is not in the hand, so only a landed hit is felt. */
const feltOfEffect = ({ kind }: GameEvent): Pattern | null =>
  kind === 'hit' || kind === 'guardBreak' ? FEEL.hitAfar : null;

function feltByAttacker(event: GameEvent, world: World): Pattern | null {
  const { kind, heavy, flaw, target, detail, missile } = event;
  if (target !== NONE && kind !== 'disarm' && (detail !== NONE || missile !== NONE)) return feltOfEffect(event);
  switch (kind) {
    case 'cast':
    case 'recall':
      return FEEL.casting;
    case 'unleash':
    case 'throw':
      return FEEL.released;
    case 'grab':
    case 'hold':
    case 'pickUp':
    case 'eat':
      return FEEL.caughtHold;
    case 'primed':
      return FEEL.woundUp;
    case 'heavy':
      return FEEL.turnedHeavy;
    case 'contact':
      return FEEL.touched;
    case 'hit':
    case 'pass':
      return FLAWED[flaw] ?? (heavy ? FEEL.heavyHit : FEEL.hit);
    case 'rebound':
      return STRIKES[MATERIALS[detail]];
    case 'block':
      return STRIKES[blockingMaterialOf(world, event)];
    case 'parry':
    case 'shrug':
      return FEEL.parried;
    case 'clash':
    case 'guardBreak':
      return FEEL[kind];
    default:
      return null;
  }
}

function feltByTarget({ kind, heavy, guardHand, detail }: GameEvent): Pattern | null {
  switch (kind) {
    case 'mode':
      return FELT_MODES[MOVE_MODES[detail]] ?? null;
    case 'grab':
      return FEEL.hauled;
    case 'disarm':
      return FEEL.guardBreak;
    case 'tech':
      return FEEL.rolled;
    // A blade that touched the body may still be ruled blocked or parried.
    case 'contact':
      return guardHand === NONE ? null : FEEL.touched;
    case 'hit':
      return heavy ? FEEL.launched : FEEL.struck;
    case 'board':
    case 'reward':
    case 'vote':
    case 'rally':
      return FEEL.caughtHold;
    case 'ko':
    case 'down':
    case 'wreck':
      return FEEL.knockedOut;
    case 'block':
    case 'parry':
    case 'clash':
    case 'guardBreak':
      return FEEL[kind];
    default:
      return null;
  }
}

/** An event with no particular hand plays in both. */
function play(hands: Hands, side: number, pattern: Pattern | null): void {
  if (!pattern) return;
  if (side === NONE || side === LEFT) hands[LEFT].play(pattern);
  if (side === NONE || side === RIGHT) hands[RIGHT].play(pattern);
}

export function feel(hands: Hands, { events, you, world }: MatchScene): void {
  if (you === NONE) return;
  for (const event of events) {
    if (event.kind === 'stalling') play(hands, NONE, FEEL.warned);
    if (event.attacker === you) play(hands, event.hand, feltByAttacker(event, world));
    if (event.target === you) play(hands, event.guardHand, feltByTarget(event));
  }
}

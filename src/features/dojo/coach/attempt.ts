// One try at a blow by a tracked hand, and what the simulation made of it. Nothing here decides anything: each fact is
// read from the fighter's state or from an event, so it cannot drift from the rules.

import { FLURRY_STROKES, isGhostly, isSpent } from '../../../sim/combat/strokes.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { isResult } from '../../../sim/events.ts';
import type { Side } from '../../../sim/intent.ts';
import { poseReader } from '../../../sim/pose/history.ts';
import { createPose } from '../../../sim/pose/pose.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import type { World } from '../../../sim/state/world.ts';
import { canHurt, GATES } from '../../../sim/swing/judge.ts';
import { type Stroke, strokeCodec } from '../../../sim/swing/stroke.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Phrase } from './phrase-watch.ts';

const readHeld = poseReader('held');
const _pose = createPose();

export interface Attempt {
  readonly side: Side;
  reach: number;
  /** The judge's latest measurements. If the motion never could hurt, travel, arc and speed cover the whole motion. */
  readonly stroke: Stroke;
  /** The weapon's value when the stroke was paid for, or else its highest. */
  windUpTicks: number;
  /** What became of it as an attack. With `none` it never asked to be one. */
  admission: 'none' | 'attack' | 'spent' | 'winded';
  /** Whether it was a heavy attack on any tick, and whether it was still an attack when the judge called it heavy. */
  heavy: boolean;
  lastedUntilHeavy: boolean;
  /** Whether it came too late in a flurry to have any force. */
  flagging: boolean;
  /** Whether its owner was stunned, staggered or dashing at some time while it could have hurt. */
  ghostly: boolean;
  trackingLost: boolean;
  /** Whether the grip moved as no arm can. */
  trackingJumped: boolean;
  /** The first thing that it hit, and whether that was a defence against someone else's attack. */
  contact: GameEvent | null;
  answered: boolean;
  /** Whether the pommel led, up to its contact. */
  bash: boolean;
  phrase: Phrase;
  /** The fastest that the judge saw the blade turn, in radians a second, once it had turned enough for a compact cut. */
  turnRate: number;
}

export const createAttempt = (side: Side): Attempt => ({
  side,
  reach: 1,
  stroke: strokeCodec.create(),
  windUpTicks: 0,
  admission: 'none',
  heavy: false,
  lastedUntilHeavy: false,
  flagging: false,
  ghostly: false,
  trackingLost: false,
  trackingJumped: false,
  contact: null,
  answered: false,
  bash: false,
  phrase: 'plain',
  turnRate: 0,
});

const involves = (event: GameEvent, { id }: Fighter, side: Side): boolean =>
  (isResult(event.kind) || event.kind === 'rebound') &&
  ((event.attacker === id && event.hand === side) || (event.target === id && event.guardHand === side));

/** Adds the tick that has just been played. `before` is the fighter on the tick before it. */
export function observeTick(attempt: Attempt, world: World, fighter: Fighter, before: Fighter): void {
  const { side } = attempt;
  const hand = fighter.hands[side];
  const { windUpTicks } = before.hands[side];
  // The pose is from before any hit was settled, which may have ended the attack on the tick that it began.
  const held = readHeld(_pose, world.poses, fighter.id, world.tick).held[side];
  attempt.reach = fighter.intent.tracking.reach;
  if (attempt.admission === 'none') attempt.windUpTicks = Math.max(attempt.windUpTicks, windUpTicks);
  if (!attempt.contact && held.state === 'live') attempt.bash = world.content.moves[held.move].id === 'bash';
  for (const event of world.events) if (involves(event, fighter, side)) attempt.contact ??= event;
  attempt.answered = attempt.contact?.target === fighter.id;
  const { arcRadians, ticks } = hand.stroke;
  if (arcRadians >= GATES.compact.arcRadians && ticks > 0)
    attempt.turnRate = Math.max(attempt.turnRate, (arcRadians * TICKS_PER_SECOND) / ticks);
  if (!canHurt(hand.stroke)) return;

  if (attempt.admission === 'none' && hand.paid > 0) {
    attempt.admission = held.state === 'live' ? 'attack' : isSpent(hand) ? 'spent' : 'winded';
    attempt.windUpTicks = windUpTicks;
    attempt.flagging = fighter.flurry.strokes > FLURRY_STROKES;
  }
  attempt.heavy ||= held.state === 'live' && held.heavy;
  attempt.lastedUntilHeavy ||= held.state === 'live' && hand.stroke.grade === 'heavy';
  // A weapon is also a ghost during a gap in tracking, which is not the player's fault.
  attempt.ghostly ||= hand.stroke.gapTicks === 0 && (isGhostly(fighter, side) || held.state === 'ghost');
  strokeCodec.copy(attempt.stroke, hand.stroke);
}

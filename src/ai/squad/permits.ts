// Attack tokens: attacking takes a permit, and each target has only a few. So a crowd takes turns, and a fight stays readable.

import { phaseOf } from '../../sim/combat/timeline.ts';
import { vehicleOf } from '../../sim/objects/vehicles/vehicle.ts';
import { castOf, moveOf } from '../../sim/state/world.ts';
import { isBeyondLeash } from '../conduct/duty.ts';
import { isAttack } from '../mind.ts';
import { isEnemy, type Situation } from '../situation.ts';
import { spreadAround } from './flanking.ts';

export const PERMITS_PER_TARGET = 2;
/** An attack from outside the target's view follows a cry of this long. */
export const CUE_TICKS = 30;

/** Each tick of waiting counts as standing this much nearer, so that everyone's turn comes. */
const METRES_PER_WAITED_TICK = 0.02;
/** A holder is not passed over for someone who is only a little nearer, and goes to the back if it dawdles. */
const HOLDERS_METRES = 3;
const MAX_HELD_TICKS = 200;
/** Nobody farther than this has a claim, and a vehicle claims as if from this near. */
const CLAIM_METRES = 14;
const GUNNERS_METRES = 2;

/** From its press until its last blow can no longer hurt. */
function isSwinging(situation: Situation): boolean {
  const { self, mind } = situation;
  const { action, status } = self;
  const timing = moveOf(situation, self) ?? castOf(situation, self);
  if (timing && (phaseOf(timing, action.ticks) !== 'recovery' || action.queuedLights > 0)) return true;
  if (vehicleOf(situation, self)?.fuseTicks || action.bufferTicks > 0 || action.slotBufferTicks > 0 || mind.busy)
    return true;
  return mind.plan === 'combo' && mind.struck && mind.effort > 0 && mind.planTicks > 0 && status !== 'hitstun';
}

function wantsPermit(situation: Situation): boolean {
  const { self, mind, foeMetres, tick } = situation;
  if (mind.fleeing || isBeyondLeash(situation)) return false;
  const vehicle = vehicleOf(situation, self);
  if (vehicle) return tick >= vehicle.loadedTick;
  return foeMetres < CLAIM_METRES && (self.status === 'free' || self.status === 'guard');
}

/** Sets its priority in the queue. The lowest is served first. */
function makeClaim(situation: Situation): void {
  const { self, mind, foeMetres } = situation;
  const { held, waitedTicks } = mind.permit;
  const metres = self.status === 'ride' ? GUNNERS_METRES : foeMetres;
  if (held && isSwinging(situation)) situation.claim = Number.NEGATIVE_INFINITY;
  else if (!wantsPermit(situation)) situation.claim = Number.POSITIVE_INFINITY;
  else situation.claim = metres - waitedTicks * METRES_PER_WAITED_TICK - (held ? HOLDERS_METRES : 0);
}

const byClaim = (a: Situation, b: Situation): number =>
  a.claim === b.claim ? a.self.id - b.self.id : a.claim - b.claim;

/** A player in a headset cannot see behind them, and is given fair warning. So is anyone, by an enemy. */
const needsCue = (situation: Situation): boolean =>
  !situation.mind.watched && (situation.mind.foe.vr || isEnemy(situation));

export const mayStrike = (situation: Situation): boolean =>
  situation.mind.permit.held && (!needsCue(situation) || situation.mind.permit.criedTicks >= CUE_TICKS);

function settle(situation: Situation, held: boolean, contested: boolean): void {
  const { self, mind } = situation;
  const { permit } = mind;
  const hasStruck =
    permit.held && !held && (self.status === 'move' || self.status === 'cast' || self.status === 'ride');
  const dawdled = permit.heldTicks >= MAX_HELD_TICKS;
  if (hasStruck || dawdled || !contested) permit.waitedTicks = 0;
  else if (!held) permit.waitedTicks++;
  permit.heldTicks = held && !dawdled ? permit.heldTicks + 1 : 0;
  const crying =
    held && (isAttack(mind.plan) || self.status === 'ride') && (permit.criedTicks > 0 || needsCue(situation));
  permit.criedTicks = crying ? Math.min(CUE_TICKS, permit.criedTicks + 1) : 0;
  permit.held = held;
  permit.contested = contested;
}

function serve(queue: Situation[]): void {
  let left = PERMITS_PER_TARGET;
  let unseenTaken = false;
  // The order matters only if someone may be refused.
  if (queue.length > PERMITS_PER_TARGET || queue[0].mind.foe.vr) queue.sort(byClaim);
  for (const situation of queue) {
    const { claim, mind } = situation;
    const unseen = mind.foe.vr && !mind.watched;
    const held: boolean =
      claim === Number.NEGATIVE_INFINITY || (Number.isFinite(claim) && left > 0 && !(unseen && unseenTaken));
    if (held) left--;
    unseenTaken ||= held && unseen;
    settle(situation, held, queue.length > 1);
  }
  if (queue.some(({ mind }) => !mind.permit.held)) spreadAround(queue);
}

export function grantPermits(situations: readonly Situation[]): void {
  const queues = new Map<number, Situation[]>();
  for (const situation of situations) {
    // A bot that loses sight of its foe in mid-swing keeps its permit until the swing ends.
    const engaged = situation.active && (situation.aware || (situation.mind.permit.held && isSwinging(situation)));
    if (engaged) {
      makeClaim(situation);
      const queue = queues.get(situation.mind.foe.id);
      if (queue) queue.push(situation);
      else queues.set(situation.mind.foe.id, [situation]);
    } else {
      situation.claim = 0;
      settle(situation, false, false);
    }
  }
  for (const queue of queues.values()) serve(queue);
}

// Casting by hand. The free hand closes on the amulet until it wakes, carries the spell away, and opens. Where it opens says
// which spell. Swordplay passes the chest often, but does not rest there with the fist newly shut.

import { askForAbility } from '../../abilities/casting.ts';
import { emit } from '../../events.ts';
import { otherSide } from '../../intent.ts';
import { frontOf } from '../../math/quat.ts';
import { hypot } from '../../math/scalar.ts';
import { atan2, cos, DEGREE } from '../../math/trig.ts';
import { areWithin, copy, dot, heading, length, subtract, turn, vec3 } from '../../math/vec3.ts';
import { ABILITY_SLOTS, type AbilitySlot, NONE } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { mainSideOf } from '../../state/world.ts';
import { type ExpeditionWorld, heroOf } from './state.ts';
import { amuletOf, bodyYawOf } from './worn.ts';

const AMULET_METRES = 0.14;
export const WAKING_TICKS = 20;
const STILL_METRES = 0.04;
/** A fist on the amulet has its thumb up. One that points ahead is drawing back for a thrust. */
const THRUSTING_COSINE = cos(45 * DEGREE);
/** A spell that has been carried for this long fades, and one that has gone less far than this was put back. */
const CARRIED = { ticks: 150, leastMetres: 0.24 } as const;
/** Above the first a gesture is a raising. Below the second it is a sweep, as it is farther aside than the third. */
const RAISED_RADIANS = 45 * DEGREE;
const LOWERED_RADIANS = -45 * DEGREE;
const ASIDE_RADIANS = 47 * DEGREE;

const _amulet = vec3();
const _ahead = vec3();
const _way = vec3();

const knowsSpell = ({ learnt }: Fighter): boolean => learnt.some((ability) => ability !== NONE);

/** The spell that the hand would cast if it opened now: pushed ahead, swept aside or down, or raised. */
export function gestureOf(world: ExpeditionWorld, fighter: Fighter): AbilitySlot | null {
  const { grips, reach } = fighter.intent.tracking;
  subtract(_way, grips[otherSide(mainSideOf(world, fighter))].position, amuletOf(_amulet, fighter));
  const { x, y, z } = turn(_way, _way, -bodyYawOf(fighter));
  if (length(_way) < CARRIED.leastMetres * reach) return null;
  const pitch = atan2(y, hypot(x, z));
  if (pitch > RAISED_RADIANS) return 'ultimate';
  return pitch < LOWERED_RADIANS || Math.abs(atan2(x, -z)) > ASIDE_RADIANS ? 'secondary' : 'primary';
}

/** Whether the free hand would take hold of the amulet if it closed now. */
export function couldTakeAmulet(world: ExpeditionWorld, fighter: Fighter): boolean {
  const side = otherSide(mainSideOf(world, fighter));
  const { position, rotation, tracked } = fighter.intent.tracking.grips[side];
  if (!tracked || !areWithin(position, amuletOf(_amulet, fighter), AMULET_METRES)) return false;
  const isThrusting = dot(frontOf(_way, rotation), heading(_ahead, bodyYawOf(fighter))) > THRUSTING_COSINE;
  return knowsSpell(fighter) && !isThrusting && fighter.item === NONE && !fighter.hands[side].steadied;
}

export function readGesture(world: ExpeditionWorld, fighter: Fighter): void {
  const { amulet } = heroOf(world, fighter);
  const side = otherSide(mainSideOf(world, fighter));
  const { vr, tracking } = fighter.intent;
  const hand = fighter.hands[side];
  const { position, tracked } = tracking.grips[side];
  const isShut = vr && tracking.squeezed[side];
  const isAtAmulet = isShut && tracked && areWithin(position, amuletOf(_amulet, fighter), AMULET_METRES);
  if (amulet.state === 'idle') {
    if (!isAtAmulet || hand.grip !== 'open' || !knowsSpell(fighter)) return;
    // A fist that misses the amulet only by its angle goes on to push ahead and open, which would throw its shield.
    if (fighter.held[side] !== NONE && fighter.item === NONE) hand.grip = 'clenched';
    if (!couldTakeAmulet(world, fighter)) return;
    hand.grip = 'clenched';
    copy(Object.assign(amulet, { state: 'held', ticks: 0 }).spot, position);
  } else if (amulet.state === 'held') {
    amulet.ticks = areWithin(position, amulet.spot, STILL_METRES) ? amulet.ticks + 1 : 0;
    if (amulet.ticks === 0) copy(amulet.spot, position);
    if (!isShut || !couldTakeAmulet(world, fighter)) Object.assign(amulet, { state: 'idle', ticks: 0 });
    else if (amulet.ticks >= WAKING_TICKS) {
      Object.assign(amulet, { state: 'awake', ticks: 0 });
      emit(world, 'amulet', fighter.id, NONE, fighter.position).hand = side;
    }
  } else if (isShut && amulet.ticks < CARRIED.ticks) {
    amulet.ticks = isAtAmulet ? 0 : amulet.ticks + 1;
  } else {
    const gesture = vr && !isShut ? gestureOf(world, fighter) : null;
    const slot = gesture ? ABILITY_SLOTS.indexOf(gesture) : NONE;
    Object.assign(amulet, { state: 'idle', ticks: 0 });
    if (gesture && fighter.learnt[slot] !== NONE) askForAbility(fighter, slot, true);
  }
}

// Attacking by hand: the rules that turn the judge's strokes into attacks. They are what makes timing beat flailing.
import { emit } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { inverseLerp, lerp } from '../math/scalar.ts';
import { length } from '../math/vec3.ts';
import { NONE, type Offence } from '../specs.ts';
import type { Fighter, Hand } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';
import { canHurt, GATES, LOST_TICKS } from '../swing/judge.ts';
import { countDown } from '../time.ts';
import { emitWeaponEvent, newAttackId } from './attack.ts';
import { drainStamina } from './stamina.ts';

/** A heavy needs the weapon drawn or held back this long. A real swing alone is too quick for anyone to defend against. */
export const WIND_UP_TICKS = 18;
/** A wind-up survives this much of a pause with the weapon forward again. */
const WIND_UP_GRACE_TICKS = 6;

/** Swinging a spent weapon hurts nobody, and still tires the arm. */
const SPENT_COST_FRACTION = 0.5;

/** Strokes of either hand that follow each other within this long are a flurry. */
const FLURRY_GAP_TICKS = 40;
/** Like a combo, a flurry has three good strokes. The lights that follow them have little force. */
export const FLURRY_STROKES = 3;
const FLAGGING_POWER = 0.25;

const DRIVING_FRACTION = 0.8;

/** Speed beyond this adds nothing, so nobody gains by hurting themselves. */
const FULL_POWER_SPEED = 5;
const SLOWEST_POWER = 0.65;
const FASTEST_POWER = 1;

const powerOfSpeed = (speed: number): number =>
  lerp(SLOWEST_POWER, FASTEST_POWER, inverseLerp(speed, GATES.live.speed, FULL_POWER_SPEED));

export function powerOfStroke({ flurry }: Fighter, hand: Hand): number {
  const flagging = flurry.strokes > FLURRY_STROKES && !isHeavy(hand);
  return powerOfSpeed(hand.stroke.peakSpeed) * (flagging ? FLAGGING_POWER : 1);
}

function addToFlurry({ flurry }: Fighter): void {
  flurry.strokes = flurry.ticks > 0 ? Math.min(flurry.strokes + 1, FLURRY_STROKES + 1) : 1;
  flurry.ticks = FLURRY_GAP_TICKS;
}

/** A ghostly weapon neither hurts nor blocks. */
export const isGhostly = ({ status, intent }: Fighter, side: Side): boolean =>
  status !== 'free' || !intent.vr || !intent.tracking.grips[side].tracked;

export const isSpent = (hand: Hand): boolean => hand.spent || hand.cooldownTicks > 0;

export const isHeavy = (hand: Hand): boolean => hand.attack !== 0 && hand.primed && hand.stroke.grade === 'heavy';

/**
 * At duelling distance a point reaches the body long before the arm has travelled far enough for a heavy. So a thrust
 * that was wound up lands only once it has turned heavy, or has begun to slow without doing so.
 */
export const isDrivingHome = ({ primed, stroke }: Hand): boolean =>
  primed &&
  stroke.grade === 'live' &&
  stroke.arc === 'thrust' &&
  length(stroke.velocity) >= stroke.peakSpeed * DRIVING_FRACTION;

export const moveOfStroke = ({ actions }: Offence, hand: Hand): number =>
  isHeavy(hand) ? actions[hand.stroke.arc] : actions.light;

/** Marks a weapon as having landed. Its stroke may go on to other targets, but the next must wait. */
export function spendWeapon(world: World, fighter: Fighter, side: Side): void {
  const hand = fighter.hands[side];
  hand.spent = true;
  hand.cooldownTicks = weaponOf(world, fighter, side).cooldownTicks;
}

/** For a player who has left VR. Whatever has to cool down waits for their return. */
export function cancelStrokes({ hands }: Fighter): void {
  for (const hand of hands) {
    hand.attack = 0;
    hand.paid = 0;
    hand.windUpTicks = 0;
  }
}

export function wieldWeapons(world: World, fighter: Fighter): void {
  if (!fighter.intent.vr) return;
  fighter.flurry.ticks = countDown(fighter.flurry.ticks);
  for (const side of SIDES) {
    const hand = fighter.hands[side];
    const { offence } = weaponOf(world, fighter, side);
    hand.cooldownTicks = countDown(hand.cooldownTicks);
    if (!canHurt(hand.stroke)) {
      hand.attack = 0;
      hand.paid = 0;
    }
    if (hand.attack === 0 && hand.carriage !== 'forward') hand.spent = false;
    if (!offence || fighter.status !== 'free' || hand.stroke.gapTicks === LOST_TICKS) {
      hand.attack = 0;
      hand.windUpTicks = 0;
      continue;
    }
    // A wind-up or an attack waits out a gap in the tracking, through which the weapon is ghostly.
    if (hand.stroke.gapTicks > 0) continue;
    if (startsAttack(hand)) attack(world, fighter, side, offence);
    if (isHeavy(hand)) payForHeavy(world, fighter, side, offence);
    else windUp(world, fighter, side);
  }
}

/** A stroke attacks once at most, and a quick draw away from the front is a wind-up, not a blow. */
const startsAttack = (hand: Hand): boolean => canHurt(hand.stroke) && hand.paid === 0 && hand.carriage !== 'drawing';

function attack(world: World, fighter: Fighter, side: Side, { actions }: Offence): void {
  const hand = fighter.hands[side];
  hand.paid = world.content.moves[actions.light].stamina;
  if (isSpent(hand)) {
    // The way back from a blow that was wound up is part of that blow, and has been paid for.
    if (!hand.primed) {
      drainStamina(fighter, hand.paid * SPENT_COST_FRACTION);
      addToFlurry(fighter);
    }
    hand.primed = false;
    hand.windUpTicks = 0;
    return;
  }
  addToFlurry(fighter);
  hand.primed = hand.windUpTicks >= WIND_UP_TICKS;
  hand.windUpTicks = 0;
  if (drainStamina(fighter, hand.paid)) {
    hand.attack = newAttackId(fighter);
    emitWeaponEvent(world, 'swing', fighter, side, hand.stroke.arc, false);
  } else {
    emit(world, 'winded', NONE, fighter.id, fighter.position);
  }
}

/** The stroke was paid for as a light. Without the stamina for the rest of a heavy's cost, it stays light. */
function payForHeavy(world: World, fighter: Fighter, side: Side, offence: Offence): void {
  const hand = fighter.hands[side];
  const { moves } = world.content;
  hand.windUpTicks = 0;
  // It is paid for once, though its arc may yet be read as another.
  if (hand.paid > Math.ceil(moves[offence.actions.light].stamina)) return;
  const owed = moves[moveOfStroke(offence, hand)].stamina - hand.paid;
  hand.primed = fighter.stamina >= owed;
  if (!hand.primed) return;
  drainStamina(fighter, owed);
  hand.paid += owed;
  emitWeaponEvent(world, 'heavy', fighter, side, hand.stroke.arc, true);
}

function windUp(world: World, fighter: Fighter, side: Side): void {
  const hand = fighter.hands[side];
  if (hand.carriage === 'forward') {
    // A swing on its way forward keeps the wind-up that it set off with.
    if (hand.stroke.grade === 'still') hand.windUpTicks = countDown(hand.windUpTicks);
  } else if (hand.windUpTicks < WIND_UP_TICKS + WIND_UP_GRACE_TICKS) {
    hand.windUpTicks++;
    if (hand.windUpTicks === WIND_UP_TICKS) emitWeaponEvent(world, 'primed', fighter, side, hand.stroke.arc, true);
  }
}

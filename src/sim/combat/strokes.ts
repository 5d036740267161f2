// Attacking by hand: the rules that turn the judge's strokes into attacks. They are what makes timing beat flailing.

import { emit } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { inverseLerp, lerp } from '../math/scalar.ts';
import { length } from '../math/vec3.ts';
import { type Flaw, NONE, type Offence } from '../specs.ts';
import type { Fighter, Hand } from '../state/fighter.ts';
import { offenceOf, type World, weaponOf } from '../state/world.ts';
import { canHurt, GATES, LOST_TICKS } from '../swing/judge.ts';
import { countDown } from '../time.ts';
import { emitWeaponEvent, newAttackId } from './attack.ts';
import { BASH_COOLDOWN_TICKS, isBashing } from './bashes.ts';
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

const DRIVING_FRACTION = 0.8;

/** Speed beyond this adds nothing, so nobody gains by hurting themselves. */
export const FULL_POWER_SPEED = 5;
const SLOWEST_POWER = 0.55;
const FASTEST_POWER = 1;

const powerOfSpeed = (speed: number, fullPowerSpeed: number): number =>
  lerp(SLOWEST_POWER, FASTEST_POWER, inverseLerp(speed, GATES.live.speed, fullPowerSpeed));

export const SHAKEN_POWER = 0.5;
const POWER_BY_FLAW: Partial<Record<Flaw, number>> = { shaken: SHAKEN_POWER, flagging: 0.25 };

export const powerOfStroke = (hand: Hand, flaw: Flaw, offence: Offence | null): number =>
  powerOfSpeed(hand.stroke.peakSpeed, offence?.fullPowerSpeed ?? FULL_POWER_SPEED) * (POWER_BY_FLAW[flaw] ?? 1);

export function flawOfStroke({ flurry }: Fighter, hand: Hand): Flaw {
  if (hand.attack === 0 || isHeavy(hand)) return hand.flaw;
  if (flurry.strokes > FLURRY_STROKES) return 'flagging';
  return hand.flaw === 'none' && hand.stroke.grade === 'heavy' ? 'unwound' : hand.flaw;
}

function addToFlurry({ flurry }: Fighter): void {
  flurry.strokes = flurry.ticks > 0 ? Math.min(flurry.strokes + 1, FLURRY_STROKES + 1) : 1;
  flurry.ticks = FLURRY_GAP_TICKS;
}

const mayWield = ({ status, flinching }: Fighter): boolean => status === 'free' || flinching;

/** A ghostly weapon neither hurts nor blocks. */
export const isGhostly = (fighter: Fighter, side: Side): boolean =>
  !mayWield(fighter) ||
  !fighter.intent.vr ||
  !fighter.intent.tracking.grips[side].tracked ||
  fighter.hands[side].steel.ghostly;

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

export function moveOfStroke(world: World, fighter: Fighter, side: Side): number {
  const hand = fighter.hands[side];
  const weapon = weaponOf(world, fighter, side);
  if (!weapon.offence || isBashing(fighter, side, weapon)) return offenceOf(world, fighter).actions.bash;
  return weapon.offence.actions[isHeavy(hand) ? hand.stroke.arc : 'light'];
}

/** Marks a weapon as having landed. Its stroke may go on to other targets, but the next must wait. */
export function spendWeapon(world: World, fighter: Fighter, side: Side): void {
  const hand = fighter.hands[side];
  const { offence, cooldownTicks } = weaponOf(world, fighter, side);
  // A bash is paid for only when it lands, since a shield that is pushed out to block looks just the same.
  if (!offence && hand.cooldownTicks === 0) drainStamina(fighter, bashOf(world, fighter).stamina);
  hand.spent = offence !== null;
  hand.cooldownTicks = offence ? cooldownTicks : BASH_COOLDOWN_TICKS;
}

const bashOf = (world: World, fighter: Fighter) => world.content.moves[offenceOf(world, fighter).actions.bash];

function endStroke(hand: Hand): void {
  hand.attack = 0;
  hand.pass = 0;
  hand.flaw = 'none';
  hand.paid = 0;
}

/** Ends the attack of a weapon that has turned ghostly. Its stroke goes on, to no effect. */
export function voidAttack(hand: Hand): void {
  if (hand.attack !== 0) Object.assign(hand, { pass: hand.attack, attack: 0, flaw: 'ghostly' });
}

/** For a player who has left VR. Whatever has to cool down waits for their return. */
export function cancelStrokes({ hands }: Fighter): void {
  for (const hand of hands) {
    endStroke(hand);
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
    if (!canHurt(hand.stroke)) endStroke(hand);
    if (hand.attack === 0 && hand.carriage !== 'forward') hand.spent = false;
    if (!mayWield(fighter) || hand.stroke.gapTicks === LOST_TICKS) {
      voidAttack(hand);
      hand.windUpTicks = 0;
    }
    // A wind-up or an attack waits out a gap in the tracking, through which the weapon is ghostly.
    if (hand.stroke.gapTicks > 0) continue;
    if (offence) wield(world, fighter, side, offence);
    else if (startsBash(world, fighter, side))
      Object.assign(hand, { attack: newAttackId(fighter), primed: false, paid: 1 });
    if (fighter.flinching) shake(hand);
  }
}

function wield(world: World, fighter: Fighter, side: Side, offence: Offence): void {
  const hand = fighter.hands[side];
  const ghostly = isGhostly(fighter, side);
  if (ghostly && canHurt(hand.stroke) && hand.pass === 0 && hand.paid === 0) beginPass(fighter, hand, 'ghostly');
  if (!mayWield(fighter)) return;
  if (!ghostly && canHurt(hand.stroke) && hand.paid === 0) attack(world, fighter, side, offence);
  if (isHeavy(hand)) payForHeavy(world, fighter, side, offence);
  else windUp(world, fighter, side);
}

/** A light hit cannot stop a real arm. It costs the stroke that it meets its wind-up and half of its force. */
function shake(hand: Hand): void {
  hand.windUpTicks = 0;
  if (hand.attack !== 0) Object.assign(hand, { primed: false, flaw: 'shaken' });
}

function startsBash(world: World, fighter: Fighter, side: Side): boolean {
  const hand = fighter.hands[side];
  return (
    canHurt(hand.stroke) &&
    hand.paid === 0 &&
    !isSpent(hand) &&
    !isGhostly(fighter, side) &&
    fighter.stamina >= bashOf(world, fighter).stamina &&
    isBashing(fighter, side, weaponOf(world, fighter, side))
  );
}

function beginPass(fighter: Fighter, hand: Hand, flaw: Flaw): void {
  hand.pass ||= newAttackId(fighter);
  hand.flaw = flaw;
}

/** A stroke attacks once at most. */
function attack(world: World, fighter: Fighter, side: Side, { actions }: Offence): void {
  const hand = fighter.hands[side];
  // A quick draw away from the front is a wind-up, not a blow.
  if (hand.carriage === 'drawing') return;
  hand.paid = world.content.moves[actions.light].stamina;
  if (isSpent(hand)) {
    // The way back from a blow that was wound up is part of that blow, and has been paid for.
    if (!hand.primed) {
      drainStamina(fighter, hand.paid * SPENT_COST_FRACTION);
      addToFlurry(fighter);
    }
    hand.primed = false;
    hand.windUpTicks = 0;
    beginPass(fighter, hand, 'spent');
    return;
  }
  addToFlurry(fighter);
  hand.primed = hand.windUpTicks >= WIND_UP_TICKS;
  hand.windUpTicks = 0;
  if (drainStamina(fighter, hand.paid)) {
    Object.assign(hand, { attack: newAttackId(fighter), pass: 0, flaw: 'none' });
    emitWeaponEvent(world, 'swing', fighter, side, hand.stroke.arc, false);
  } else {
    beginPass(fighter, hand, 'winded');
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
  const owed = moves[offence.actions[hand.stroke.arc]].stamina - hand.paid;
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

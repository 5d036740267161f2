// Where steel meets steel: a blow against the weapons of its target, in either one's view.

import type { GameEvent } from '../events.ts';
import { SIDES, type Side, sideOf } from '../intent.ts';
import { createMovingCapsule, firstTouch, type MovingCapsule, NEVER } from '../math/sweep.ts';
import { copy, levelDistance, vec3 } from '../math/vec3.ts';
import { haftsLengthOf } from '../movement/propulsion.ts';
import { sweepHeld } from '../pose/capsules.ts';
import type { Held } from '../pose/pose.ts';
import { type Capsule, type Material, strikingPartsOf } from '../specs.ts';
import { type PendingHit, type World, weaponOf } from '../state/world.ts';
import { covers, guardSideOf, guardsAgainst } from './guard.ts';
import { sweepShell } from './guard-aim.ts';
import { yawOfBlow } from './pending.ts';
import { type Combatant, mayComeWithin } from './sight.ts';

/** Of two strokes that meet, one is a reply to the other only if it set off at least this much later. */
const REPLY_TICKS = 4;

/** A weapon's head still lands on someone who is this much nearer than it is made for. */
const HEAD_METRES = 0.3;

const _blade = createMovingCapsule();
const _guard = createMovingCapsule();
const _point = vec3();

export type Interception = Pick<
  PendingHit,
  'moment' | 'defence' | 'guardHand' | 'guarding' | 'point' | 'counterAttack' | 'glancing'
>;

/** Of whatever stopped a blow. */
export const blockingMaterialOf = (
  world: World,
  { target, guardHand }: Pick<GameEvent, 'target' | 'guardHand'>,
): Material => weaponOf(world, world.fighters[target], sideOf(guardHand)).guards[0]?.material ?? 'steel';

const cuts = ({ content }: World, { state, move }: Held): boolean => state === 'live' && !content.moves[move].blunt;

const parries = (world: World, mine: Held, theirs: Held): boolean =>
  mine.parrying &&
  world.content.moves[theirs.move].parryable &&
  (!cuts(world, mine) || mine.ageTicks + REPLY_TICKS <= theirs.ageTicks);

/** The defence that results if the two weapons touch. */
function defenceOf(world: World, mine: Held, theirs: Held, tracked: boolean): PendingHit['defence'] {
  // Only a real arm can beat a blade that has yet to set off.
  if (theirs.state === 'incoming') return tracked && parries(world, mine, theirs) ? 'parry' : 'none';
  // The other fighter's parry, or block with a bash, is found when they are tested as the defender.
  if (cuts(world, mine) && !cuts(world, theirs)) return 'none';
  if (parries(world, mine, theirs)) return 'parry';
  if (!world.content.moves[theirs.move].blockable) return 'none';
  if (cuts(world, mine)) return parries(world, theirs, mine) ? 'none' : 'clash';
  return mine.solidity === 'firm' ? 'block' : 'none';
}

/** All of a weapon can be met, down to its hilt. */
function partsOf(world: World, { fighter, to }: Combatant, side: Side): Capsule[] {
  const weapon = weaponOf(world, fighter, side);
  return [strikingPartsOf(weapon, world.content.moves[to.held[side].move]).edge, ...weapon.guards];
}

function areNear(world: World, defender: Combatant, guardHand: Side, attacker: Combatant, side: Side): boolean {
  const { from, to } = defender;
  return mayComeWithin(
    weaponOf(world, attacker.fighter, side).extentMetres + weaponOf(world, defender.fighter, guardHand).extentMetres,
    from.arms[guardHand].end,
    to.arms[guardHand].end,
    attacker.from.arms[side].end,
    attacker.to.arms[side].end,
  );
}

/** A guard is held out, so it often meets the haft of a blow that was well judged. It is the distance that makes one glance. */
function isInsideHead(world: World, defender: Combatant, { fighter, to }: Combatant, side: Side): boolean {
  const { offence } = weaponOf(world, fighter, side);
  if (!offence || world.content.moves[to.held[side].move].blunt) return false;
  return levelDistance(to.feet, defender.to.feet) < haftsLengthOf(offence) - HEAD_METRES;
}

/** A guard by button always gets to a keyed blow that comes from the front, within its cover. */
export function drawnDefenceOf(
  world: World,
  defender: Combatant,
  attacker: Combatant,
  side: Side,
): Interception | null {
  const { to, fighter } = defender;
  const theirs = attacker.to.held[side];
  if (to.guard === 'none' || attacker.fighter.intent.vr || !covers(to, theirs.line)) return null;
  if (!guardsAgainst(to, yawOfBlow(attacker.to.feet, to.feet, attacker.to.yaw))) return null;
  const guardHand = guardSideOf(world, fighter);
  const glancing = isInsideHead(world, defender, attacker, side);
  const defence = defenceOf(world, { ...to.held[guardHand], solidity: 'firm' }, theirs, false);
  return defence === 'none'
    ? null
    : { moment: 0, defence, guardHand, guarding: 'drawn', point: vec3(), counterAttack: 0, glancing };
}

export function firstInterception(
  world: World,
  defender: Combatant,
  attacker: Combatant,
  side: Side,
): Interception | null {
  const { fighter, from, to } = defender;
  const glancing = isInsideHead(world, defender, attacker, side);
  let first: Interception | null = null;
  const meet = (guard: MovingCapsule, how: Omit<Interception, 'moment' | 'point'>): void => {
    for (const part of partsOf(world, attacker, side)) {
      const moment = firstTouch(_point, sweepHeld(_blade, attacker.from, attacker.to, side, part), guard);
      if (moment < (first?.moment ?? NEVER)) first = { ...how, moment, point: copy(vec3(), _point) };
    }
  };
  for (const guardHand of SIDES) {
    const mine = to.held[guardHand];
    const guarding = fighter.intent.vr || to.guard !== 'none' || mine.state === 'live' ? 'held' : 'carried';
    // Keys cannot steer round steel that happens to be there, so against them a shield counts only within a guard's cover.
    const isKeyed = !fighter.intent.vr && !attacker.fighter.intent.vr && mine.state !== 'live';
    if (isKeyed && (to.guard === 'none' || !covers(to, attacker.to.held[side].line))) continue;
    const defence = defenceOf(world, mine, attacker.to.held[side], fighter.intent.vr);
    if (defence === 'none' || !areNear(world, defender, guardHand, attacker, side)) continue;
    for (const part of weaponOf(world, fighter, guardHand).guards) {
      meet(sweepHeld(_guard, from, to, guardHand, part), {
        defence,
        guardHand,
        guarding,
        counterAttack: mine.attack,
        glancing,
      });
    }
  }
  const drawn = drawnDefenceOf(world, defender, attacker, side);
  if (drawn) meet(sweepShell(_guard, from, to), drawn);
  return first;
}

// Weapons against incoming blades, as the defender saw them: blocks, parries and clashes. A defence that was
// made in time overrules the attacker's contact, however much later it reaches us.

import { LEFT, RIGHT, SIDES, type Side } from '../intent.ts';
import { type Box, boxAlong, createBox, widen } from '../math/box.ts';
import { createMovingCapsule, firstTouch, NEVER } from '../math/sweep.ts';
import { copy, vec3 } from '../math/vec3.ts';
import { sweepForearm, sweepHeld } from '../pose/capsules.ts';
import type { Held } from '../pose/pose.ts';
import { type StrikingParts, strikingPartsOf } from '../specs.ts';
import { areOpponents, type Fighter } from '../state/fighter.ts';
import { type PendingHit, type World, weaponOf } from '../state/world.ts';
import { hasBeenHitBy } from './attack.ts';
import { attackersIn, FOREARM_EXTENT_METRES, hasActiveWeapon } from './broad-phase.ts';
import { findHit, openHit } from './pending.ts';
import { createMotion, type Motion, mayComeWithin, ownMotion, seenMotion, seenTickOf } from './sight.ts';

/** Of two strokes that meet, one is a reply to the other only if it set off at least this much later. */
const REPLY_TICKS = 4;

const _own = createMotion();
const _seen = createMotion();
const _edge = createMovingCapsule();
const _haft = createMovingCapsule();
const _forearm = createMovingCapsule();
const _guard = createMovingCapsule();
const _point = vec3();
const _area = createBox();
const _otherArea = createBox();

/** A fighter, with its motion on this tick as the defender saw it. */
interface Combatant extends Motion {
  readonly fighter: Fighter;
}

/** Where and when a weapon of the defender's met an attack. */
type Interception = Pick<PendingHit, 'moment' | 'defence' | 'guardHand' | 'point'>;

const parries = (world: World, mine: Held, theirs: Held): boolean =>
  mine.parrying &&
  world.content.moves[theirs.move].parryable &&
  (mine.state !== 'live' || mine.ageTicks + REPLY_TICKS <= theirs.ageTicks);

/** The defence that results if the two weapons touch. */
function defenceOf(world: World, mine: Held, theirs: Held, tracked: boolean): PendingHit['defence'] {
  if (parries(world, mine, theirs)) return 'parry';
  if (theirs.state !== 'live' || !world.content.moves[theirs.move].blockable) return 'none';
  // The other fighter's parry is found when they are tested as the defender.
  if (mine.state === 'live') return parries(world, theirs, mine) ? 'none' : 'clash';
  return tracked && mine.state !== 'ghost' ? 'block' : 'none';
}

export function findDefences(world: World, fighter: Fighter): void {
  if (!fighter.intent.vr && !hasActiveWeapon(world, fighter)) return;
  const { from, to } = ownMotion(_own, world, fighter);
  if (!to.present) return;
  const defender = { fighter, from, to };
  for (const other of attackersIn(world, fighter, guardedArea(_area, world, defender))) {
    if (!areOpponents(fighter, other)) continue;
    const seen = seenMotion(_seen, world, fighter, other);
    const attacker = { fighter: other, from: seen.from, to: seen.to };
    if (attacker.to.present) for (const side of SIDES) defendAgainst(world, defender, attacker, side);
  }
}

function guardedArea(out: Box, world: World, { fighter, from, to }: Combatant): Box {
  boxAlong(out, from.arms[LEFT].end, to.arms[LEFT].end, weaponOf(world, fighter, LEFT).extentMetres);
  boxAlong(_otherArea, from.arms[RIGHT].end, to.arms[RIGHT].end, weaponOf(world, fighter, RIGHT).extentMetres);
  return widen(out, _otherArea);
}

function defendAgainst(world: World, defender: Combatant, attacker: Combatant, side: Side): void {
  const { state, attack, move } = attacker.to.held[side];
  if (state !== 'live' && state !== 'incoming') return;
  const offence = strikingPartsOf(weaponOf(world, attacker.fighter, side), world.content.moves[move]);
  const pending = findHit(world, attack, defender.fighter.id);
  if (pending ? pending.defence !== 'none' : hasBeenHitBy(defender.fighter, attack)) return;

  const meeting = firstInterception(world, defender, attacker, side, offence);
  const seenTick = seenTickOf(world, defender.fighter);
  if (!meeting || (pending?.tick === seenTick && pending.moment < meeting.moment)) return;
  const hit = pending ?? openHit(world, attacker.fighter, side, attacker.to, defender.fighter, defender.to);
  Object.assign(hit, meeting, { tick: seenTick, counterAttack: defender.to.held[meeting.guardHand].attack });
}

function areNear(world: World, defender: Combatant, guardHand: Side, attacker: Combatant, side: Side): boolean {
  const incoming = Math.max(FOREARM_EXTENT_METRES, weaponOf(world, attacker.fighter, side).extentMetres);
  const metres = incoming + weaponOf(world, defender.fighter, guardHand).extentMetres;
  const { from, to } = defender;
  return mayComeWithin(
    metres,
    from.arms[guardHand].end,
    to.arms[guardHand].end,
    attacker.from.arms[side].end,
    attacker.to.arms[side].end,
  );
}

function firstInterception(
  world: World,
  defender: Combatant,
  attacker: Combatant,
  side: Side,
  offence: StrikingParts,
): Interception | null {
  const { from, to } = attacker;
  let first: Interception | null = null;
  for (const guardHand of SIDES) {
    const defence = defenceOf(world, defender.to.held[guardHand], to.held[side], defender.fighter.intent.vr);
    if (defence === 'none' || !areNear(world, defender, guardHand, attacker, side)) continue;
    const incoming = [sweepHeld(_edge, from, to, side, offence.edge)];
    if (offence.haft) incoming.push(sweepHeld(_haft, from, to, side, offence.haft));
    // At close quarters a weapon that is rightly in the way lies inside the blade's arc, and meets the arm instead.
    if (defence !== 'clash') incoming.push(sweepForearm(_forearm, from, to, side));
    for (const guard of weaponOf(world, defender.fighter, guardHand).guards) {
      sweepHeld(_guard, defender.from, defender.to, guardHand, guard);
      for (const capsule of incoming) {
        const moment = firstTouch(_point, capsule, _guard);
        if (moment < (first?.moment ?? NEVER)) first = { moment, defence, guardHand, point: copy(vec3(), _point) };
      }
    }
  }
  return first;
}

// Weapons against incoming blades, as the defender saw them: blocks, parries and clashes. An answer that the defender
// gave in time overrules the attacker's contact, however much later it reaches us.

import { LEFT, RIGHT, SIDES, type Side } from '../intent.ts';
import { type Box, boxAlong, createBox, widen } from '../math/box.ts';
import { createMovingCapsule, firstTouch, NEVER } from '../math/sweep.ts';
import { copy, vec3 } from '../math/vec3.ts';
import { sweepForearm, sweepHeld } from '../pose/capsules.ts';
import type { Held } from '../pose/pose.ts';
import { areOpponents, type Fighter } from '../state/fighter.ts';
import { type PendingHit, type World, weaponOf } from '../state/world.ts';
import { hasMet } from './attack.ts';
import { attackersIn, FOREARM_EXTENT_METRES, hasLiveWeapon } from './broad-phase.ts';
import { findHit, openHit } from './pending.ts';
import { createMotion, mayComeWithin, ownMotion, seenMotion, seenTickOf } from './sight.ts';

/** Of two strokes that meet, one is a reply to the other only if it set off at least this much later. */
const REPLY_TICKS = 4;

const own = createMotion();
const seen = createMotion();
const edge = createMovingCapsule();
const haft = createMovingCapsule();
const forearm = createMovingCapsule();
const guard = createMovingCapsule();
const touch = vec3();
const area = createBox();
const otherArea = createBox();

/** The earliest answer found so far to the attack in hand. */
const best = { moment: NEVER, answer: 'none' as PendingHit['answer'], side: 0 as Side, point: vec3() };

const parries = (world: World, mine: Held, theirs: Held): boolean =>
  mine.parrying &&
  world.content.moves[theirs.move].parryable &&
  (mine.state !== 'live' || mine.ageTicks + REPLY_TICKS <= theirs.ageTicks);

/** What it would mean if the two touched. */
function answerOf(world: World, mine: Held, theirs: Held, tracked: boolean): PendingHit['answer'] {
  if (parries(world, mine, theirs)) return 'parry';
  if (theirs.state !== 'live' || !world.content.moves[theirs.move].blockable) return 'none';
  // If theirs is the parry, it is found when it is their turn to be the defender.
  if (mine.state === 'live') return parries(world, theirs, mine) ? 'none' : 'clash';
  return tracked && mine.state !== 'ghost' ? 'block' : 'none';
}

export function findAnswers(world: World, defender: Fighter): void {
  if (!defender.intent.vr && !hasLiveWeapon(defender)) return;
  if (!ownMotion(own, world, defender).to.present) return;
  for (const attacker of attackersIn(world, defender, guardedArea(world, defender))) {
    if (!areOpponents(defender, attacker) || !seenMotion(seen, world, defender, attacker).to.present) continue;
    for (const side of SIDES) meet(world, defender, attacker, side);
  }
}

function guardedArea(world: World, defender: Fighter): Box {
  const { from, to } = own;
  boxAlong(area, from.arms[LEFT].end, to.arms[LEFT].end, weaponOf(world, defender, LEFT).extentMetres);
  boxAlong(otherArea, from.arms[RIGHT].end, to.arms[RIGHT].end, weaponOf(world, defender, RIGHT).extentMetres);
  return widen(area, otherArea);
}

function meet(world: World, defender: Fighter, attacker: Fighter, side: Side): void {
  const theirs = seen.to.held[side];
  const { offence } = weaponOf(world, attacker, side);
  if (!offence || (theirs.state !== 'live' && theirs.state !== 'incoming')) return;
  const pending = findHit(world, theirs.attack, defender.id);
  if (pending ? pending.answer !== 'none' : hasMet(defender, theirs.attack)) return;

  best.moment = NEVER;
  for (const guardSide of SIDES) {
    if (!areNear(world, defender, guardSide, attacker, side)) continue;
    sweepHeld(edge, seen.from, seen.to, side, offence.edge);
    if (offence.haft) sweepHeld(haft, seen.from, seen.to, side, offence.haft);
    sweepForearm(forearm, seen.from, seen.to, side);
    tryWeapon(world, defender, guardSide, theirs, offence.haft !== null);
  }
  const seenTick = seenTickOf(world, defender);
  const tooLate = pending !== null && pending.tick === seenTick && pending.moment < best.moment;
  if (best.moment === NEVER || tooLate) return;

  const hit = pending ?? openHit(world, attacker, side, seen.to, defender, own.to);
  hit.tick = seenTick;
  hit.moment = best.moment;
  hit.answer = best.answer;
  hit.guardHand = best.side;
  hit.counterAttack = own.to.held[best.side].attack;
  copy(hit.point, best.point);
}

function areNear(world: World, defender: Fighter, guardSide: Side, attacker: Fighter, side: Side): boolean {
  const incoming = Math.max(FOREARM_EXTENT_METRES, weaponOf(world, attacker, side).extentMetres);
  const metres = incoming + weaponOf(world, defender, guardSide).extentMetres;
  const fist = seen.to.arms[side].end;
  return mayComeWithin(
    metres,
    own.from.arms[guardSide].end,
    own.to.arms[guardSide].end,
    seen.from.arms[side].end,
    fist,
  );
}

function tryWeapon(world: World, defender: Fighter, side: Side, theirs: Held, hafted: boolean): void {
  const answer = answerOf(world, own.to.held[side], theirs, defender.intent.vr);
  if (answer === 'none') return;
  for (const part of weaponOf(world, defender, side).guards) {
    sweepHeld(guard, own.from, own.to, side, part);
    consider(firstTouch(touch, edge, guard), answer, side);
    if (hafted) consider(firstTouch(touch, haft, guard), answer, side);
    // At close quarters a weapon that is rightly in the way lies inside the blade's arc, and meets the arm instead.
    if (answer !== 'clash') consider(firstTouch(touch, forearm, guard), answer, side);
  }
}

function consider(moment: number, answer: PendingHit['answer'], side: Side): void {
  if (moment >= best.moment) return;
  best.moment = moment;
  best.answer = answer;
  best.side = side;
  copy(best.point, touch);
}

// Weapons against incoming blades, as the defender saw them: blocks, parries and clashes. A defence that was
// made in time overrules the attacker's contact, however much later it reaches us.

import { LEFT, RIGHT, SIDES, type Side } from '../intent.ts';
import { type Box, boxAlong, createBox, widen } from '../math/box.ts';
import { areOpponents, type Fighter } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';
import { hasBeenHitBy } from './attack.ts';
import { attackersIn, hasActiveWeapon } from './broad-phase.ts';
import { firstInterception } from './interception.ts';
import { findHit, openHit } from './pending.ts';
import { type Combatant, createMotion, ownMotion, seenMotion, seenTickOf } from './sight.ts';

const _own = createMotion();
const _seen = createMotion();
const _area = createBox();
const _otherArea = createBox();

export function findDefences(world: World, fighter: Fighter): void {
  if (!fighter.intent.vr && fighter.status !== 'guard' && !hasActiveWeapon(world, fighter)) return;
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
  const { state, attack } = attacker.to.held[side];
  if (state !== 'live' && state !== 'incoming') return;
  const pending = findHit(world, attack, defender.fighter.id);
  if (pending ? pending.defence === 'parry' : hasBeenHitBy(defender.fighter, attack)) return;

  const meeting = firstInterception(world, defender, attacker, side);
  const seenTick = seenTickOf(world, defender.fighter);
  if (!meeting || (pending?.tick === seenTick && pending.moment < meeting.moment)) return;
  // A block that the attacker saw stands, unless the defender did better.
  if (pending && pending.defence !== 'none' && meeting.defence !== 'parry' && pending.guarding !== 'carried') return;
  const hit = pending ?? openHit(world, attacker.fighter, side, attacker.to, defender.fighter, defender.to);
  Object.assign(hit, meeting, { tick: seenTick });
}

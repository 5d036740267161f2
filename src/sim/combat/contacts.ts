// Blades against bodies, as the attacker saw them. A contact is only a request: see settle.ts for what comes of it.
import { BONES, type Bone } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { createMovingCapsule, firstTouch, NEVER } from '../math/sweep.ts';
import { copy, vec3 } from '../math/vec3.ts';
import { sweepBone, sweepHeld } from '../pose/capsules.ts';
import { areOpponents, type Fighter } from '../state/fighter.ts';
import { specOf, type World, weaponOf } from '../state/world.ts';
import { hasMet } from './attack.ts';
import { openHit } from './pending.ts';
import { createMotion, mayTouch, ownMotion, seenMotion } from './sight.ts';
import { spendWeapon } from './strokes.ts';

const own = createMotion();
const seen = createMotion();
const edge = createMovingCapsule();
const body = createMovingCapsule();
const touch = vec3();
const firstPoint = vec3();

export function findContacts(world: World, attacker: Fighter): void {
  ownMotion(own, world, attacker);
  if (!own.to.present) return;
  for (const side of SIDES) {
    const { state, attack } = own.to.held[side];
    const { offence } = weaponOf(world, attacker, side);
    if (state !== 'live' || !offence) continue;
    sweepHeld(edge, own.from, own.to, side, offence.edge);
    for (const target of world.fighters) {
      if (areOpponents(attacker, target) && !hasMet(target, attack)) strike(world, attacker, side, target);
    }
  }
}

function strike(world: World, attacker: Fighter, side: Side, target: Fighter): void {
  if (!mayTouch(own, seenMotion(seen, world, attacker, target))) return;
  const { build } = specOf(world, target);
  let first = NEVER;
  let firstBone: Bone = 'torso';
  for (const bone of BONES) {
    const moment = firstTouch(touch, edge, sweepBone(body, seen.from, seen.to, build, bone));
    if (moment >= first) continue;
    first = moment;
    firstBone = bone;
    copy(firstPoint, touch);
  }
  if (first === NEVER) return;

  const hit = openHit(world, attacker, side, own.to, target, seen.to);
  hit.tick = world.tick;
  hit.moment = first;
  hit.bone = firstBone;
  copy(hit.point, firstPoint);
  if (attacker.intent.vr) spendWeapon(world, attacker, side);
}

// Effects against bodies, as their caster saw them. As with a blade, a contact is only a request.

import { hasMet } from '../combat/attack.ts';
import { bodiesIn } from '../combat/broad-phase.ts';
import { request, yawOfBlow } from '../combat/pending.ts';
import { createMotion, seenMotion } from '../combat/sight.ts';
import { BODY_EXTENT_METRES, first, touches } from '../combat/touch.ts';
import { BONES } from '../events.ts';
import { boxAlong, boxAround, createBox } from '../math/box.ts';
import { clamp } from '../math/scalar.ts';
import { createMovingCapsule, nearestPoints } from '../math/sweep.ts';
import { cos, sin } from '../math/trig.ts';
import { addScaled, copy, distance, dot, mix, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { createCapsule, hurtCapsule } from '../pose/capsules.ts';
import { hasEffectsAt } from '../pose/history.ts';
import { type Blast, type Capsule, type Cone, NONE, type Projectile } from '../specs.ts';
import { areOpponents, type Effect, type Fighter, isInArena } from '../state/fighter.ts';
import { mainSideOf, type PendingHit, specOf, terrainOf, type World } from '../state/world.ts';
import { endFlight, findFlight } from './effects.ts';
import { courseOf, placeOf } from './whereabouts.ts';

const seen = createMotion();
const ball = createMovingCapsule();
const bone = createCapsule();
const area = createBox();
const centre = vec3();
const axis = vec3();
const tip = vec3();
const onAxis = vec3();
const onBone = vec3();
const struck = { target: NONE, moment: 0, bone: first.bone, point: vec3() };

export function findEffectContacts(world: World, caster: Fighter): void {
  if (!hasEffectsAt(world.poses, caster.id, world.tick) || !isInArena(caster)) return;
  for (const effect of caster.effects) {
    const spec = effect.spec === NONE ? null : world.content.effects[effect.spec];
    if (spec?.kind === 'projectile') fly(world, caster, effect, spec);
    else if (spec && spec.kind !== 'field') engulf(world, caster, effect, spec);
  }
}

function open(world: World, caster: Fighter, effect: Effect, target: Fighter, point: Vec3): PendingHit {
  const hit = request(world, caster, effect.attack, target);
  hit.effect = effect.spec;
  hit.hand = mainSideOf(world, caster);
  hit.arc = 'thrust';
  hit.power = effect.power;
  hit.yaw = effect.yaw;
  hit.tick = world.tick;
  copy(hit.point, point);
  return hit;
}

const mayMeet = (world: World, caster: Fighter, effect: Effect, target: Fighter): boolean =>
  areOpponents(caster, target) && !hasMet(target, effect.attack) && seenMotion(seen, world, caster, target).to.present;

/** A projectile ends on the first body in its way. */
function fly(world: World, caster: Fighter, effect: Effect, spec: Projectile): void {
  findFlight(ball.from.pivot, ball.to.pivot, world, effect, spec);
  ball.radius = spec.radius;
  const metres = BODY_EXTENT_METRES + distance(ball.from.pivot, ball.to.pivot);
  struck.target = NONE;
  for (const target of bodiesIn(world, caster, boxAlong(area, ball.from.pivot, ball.to.pivot, spec.radius))) {
    if (!mayMeet(world, caster, effect, target) || distance(ball.to.pivot, seen.to.hips) > metres) continue;
    if (!touches(ball, seen, specOf(world, target).build, BONES)) continue;
    if (struck.target !== NONE && struck.moment <= first.moment) continue;
    struck.target = target.id;
    struck.moment = first.moment;
    struck.bone = first.bone;
    copy(struck.point, first.point);
  }
  if (struck.target === NONE) return;
  if (spec.impact) {
    const hit = open(world, caster, effect, world.fighters[struck.target], struck.point);
    hit.moment = struck.moment;
    hit.bone = struck.bone;
  }
  endFlight(
    world,
    caster,
    effect,
    spec,
    mix(centre, ball.from.pivot, ball.to.pivot, struck.moment),
    spec.impact !== null,
  );
}

/** A blast or a cone takes everyone whom it touches and who is not behind a wall. It counts as a blow to the torso. */
function engulf(world: World, caster: Fighter, effect: Effect, spec: Blast | Cone): void {
  placeOf(centre, spec, effect, caster.position);
  const metres = spec.kind === 'blast' ? spec.radius : spec.metres * effect.power;
  addScaled(tip, centre, courseOf(axis, spec, effect), spec.kind === 'cone' ? metres : 0);
  for (const target of bodiesIn(world, caster, boxAround(area, centre, metres))) {
    if (!mayMeet(world, caster, effect, target) || distance(centre, seen.to.hips) > metres + BODY_EXTENT_METRES)
      continue;
    for (const name of BONES) {
      hurtCapsule(bone, seen.to, specOf(world, target).build, name);
      if (!isInside(bone, spec, metres) || castRay(terrainOf(world), centre, onBone) < 1) continue;
      open(world, caster, effect, target, onBone).yaw = yawOfBlow(centre, seen.to.feet, effect.yaw);
      break;
    }
  }
}

/** Leaves the nearest point of the capsule's spine in `onBone`. */
function isInside({ a, b, radius }: Capsule, spec: Blast | Cone, metres: number): boolean {
  const apart = nearestPoints(onAxis, onBone, centre, tip, a, b);
  if (distance(centre, onBone) - radius > metres) return false;
  if (spec.kind === 'blast') return true;
  const along = dot(subtract(onAxis, onBone, centre), axis);
  return along > 0 && (apart - radius) * cos(spec.halfAngle) <= clamp(along, 0, metres) * sin(spec.halfAngle);
}

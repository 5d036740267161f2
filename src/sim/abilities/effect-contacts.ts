// Effects against bodies, as their caster saw them. As with a blade, a contact is only a request.
import { hasBeenHitBy } from '../combat/attack.ts';
import { bodiesIn } from '../combat/broad-phase.ts';
import { request, yawOfBlow } from '../combat/pending.ts';
import { createMotion, ownMotion, seenMotion } from '../combat/sight.ts';
import { BODY_EXTENT_METRES, firstTouchOnBody, type Touch } from '../combat/touch.ts';
import { BONES } from '../events.ts';
import { boxAlong, boxAround, createBox } from '../math/box.ts';
import { clamp } from '../math/scalar.ts';
import { createMovingCapsule, type MovingCapsule, nearestPoints } from '../math/sweep.ts';
import { cos, sin } from '../math/trig.ts';
import { addScaled, copy, distance, dot, mix, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { objectsOf } from '../objects/pool.ts';
import { createCapsule, hurtCapsule } from '../pose/capsules.ts';
import type { Blast, Capsule, Cone, Projectile } from '../specs.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { mainSideOf, type PendingHit, specOf, terrainOf, type World } from '../state/world.ts';
import { endFlight, findFlight } from './effects.ts';
import { courseOf, positionOfEffect } from './trajectory.ts';

const _seen = createMotion();
const _ball = createMovingCapsule();
const _bone = createCapsule();
const _area = createBox();
const _centre = vec3();
const _axis = vec3();
const _tip = vec3();
const _onAxis = vec3();
const _onBone = vec3();

export function findEffectContacts(world: World, caster: Fighter): void {
  for (const effect of objectsOf(world, caster.id, 'effect')) {
    const spec = world.content.effects[effect.spec];
    if (spec.kind === 'projectile') fly(world, caster, effect, spec);
    else if (spec.kind !== 'field') hitArea(world, caster, effect, spec);
  }
}

function open(world: World, caster: Fighter, effect: GameObject, target: Fighter, point: Vec3): PendingHit {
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

const mayHit = ({ content }: World, { spec, team, attack }: GameObject, target: Fighter): boolean =>
  (team !== target.team || content.effects[spec].friendlyFire) && isInArena(target) && !hasBeenHitBy(target, attack);

/** Of the bodies that count, the first that a ball touches on this tick's way, as `viewer` saw them. */
export function firstBodyAlong(
  world: World,
  viewer: Fighter,
  ball: MovingCapsule,
  counts: (target: Fighter) => boolean,
): (Touch & { target: Fighter }) | null {
  const { from, to, radius } = ball;
  const metres = BODY_EXTENT_METRES + distance(from.pivot, to.pivot);
  let first: (Touch & { target: Fighter }) | null = null;
  for (const target of bodiesIn(world, viewer, boxAlong(_area, from.pivot, to.pivot, radius))) {
    if (!counts(target)) continue;
    const seen = seenMotion(_seen, world, viewer, target);
    if (!seen.to.present || distance(to.pivot, seen.to.hips) > metres) continue;
    const touch = firstTouchOnBody(ball, seen, specOf(world, target).build, BONES);
    if (touch && (!first || touch.moment < first.moment)) first = { ...touch, target };
  }
  return first;
}

/** A projectile ends on the first body in its way. */
function fly(world: World, caster: Fighter, effect: GameObject, spec: Projectile): void {
  const { from, to } = Object.assign(_ball, { radius: spec.radius });
  findFlight(from.pivot, to.pivot, world, effect, spec);
  const first = firstBodyAlong(world, caster, _ball, (target) => mayHit(world, effect, target));
  if (!first) return;
  const { target, point, moment, bone } = first;
  if (spec.impact) Object.assign(open(world, caster, effect, target, point), { moment, bone });
  endFlight(world, effect, spec, mix(_centre, from.pivot, to.pivot, moment), spec.impact !== null);
}

/** A blast or a cone hits everyone whom it touches and who is not behind a wall. It counts as a blow to the torso. */
function hitArea(world: World, caster: Fighter, effect: GameObject, spec: Blast | Cone): void {
  const centre = positionOfEffect(_centre, spec, effect, world.fighters);
  const axis = courseOf(_axis, spec, effect);
  const metres = spec.kind === 'blast' ? spec.radius : spec.metres * effect.power;
  const tip = addScaled(_tip, centre, axis, spec.kind === 'cone' ? metres : 0);

  /** Sets `out` to the nearest point on the capsule's spine. */
  function isInside(out: Vec3, { a, b, radius }: Capsule): boolean {
    const apart = nearestPoints(_onAxis, out, centre, tip, a, b);
    if (distance(centre, out) - radius > metres) return false;
    if (spec.kind === 'blast') return true;
    const along = dot(subtract(_onAxis, out, centre), axis);
    return along > 0 && (apart - radius) * cos(spec.halfAngle) <= clamp(along, 0, metres) * sin(spec.halfAngle);
  }

  for (const target of bodiesIn(world, caster, boxAround(_area, centre, metres))) {
    if (!mayHit(world, effect, target)) continue;
    const pose = (target === caster ? ownMotion(_seen, world, caster) : seenMotion(_seen, world, caster, target)).to;
    if (!pose.present || distance(centre, pose.hips) > metres + BODY_EXTENT_METRES) continue;
    for (const name of BONES) {
      hurtCapsule(_bone, pose, specOf(world, target).build, name);
      if (!isInside(_onBone, _bone) || castRay(terrainOf(world), centre, _onBone) < 1) continue;
      open(world, caster, effect, target, _onBone).yaw = yawOfBlow(centre, pose.feet, effect.yaw);
      break;
    }
  }
}

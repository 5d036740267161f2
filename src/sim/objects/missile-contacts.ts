// Thrown things against bodies, as their thrower saw them. As with a blade, a contact is only a request.
import { firstBodyAlong } from '../abilities/effect-contacts.ts';
import { hasBeenHitBy } from '../combat/attack.ts';
import { request } from '../combat/pending.ts';
import { crowdIn, lastSeenPosition } from '../crowd.ts';
import { boxAround, createBox } from '../math/box.ts';
import { createMovingCapsule } from '../math/sweep.ts';
import { yawOf } from '../math/trig.ts';
import { addScaled, areWithin, copy, scale } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { createPose } from '../pose/pose.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { terrainOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { setOff } from './items.ts';
import { missileIndexOf } from './kinds.ts';
import { isLoose } from './loose.ts';

/** Off a body it comes back with this fraction of its speed, and this much of a hop. */
const REBOUND = { fraction: 0.12, up: 2.5 } as const;
export const TREAD_METRES = 1.1;

const _ball = createMovingCapsule();
const _area = createBox();
const _pose = createPose();

/** Whether it has been thrown, has settled, and waits for a step. */
export const isTrap = ({ content }: World, { type, spec, motion, power, lockTicks }: GameObject): boolean =>
  type === 'item' && motion === 'resting' && power > 0 && lockTicks === 0 && content.items[spec].trigger === 'tread';

export function findMissileContacts(world: World, thrower: Fighter): void {
  for (const id of world.broadPhase.loose) {
    const object = world.objects[id];
    if (object.owner !== thrower.id || !isLoose(object)) continue;
    if (object.attack !== 0) strike(world, thrower, id, object);
    else if (isTrap(world, object) && isTroddenOn(world, thrower, object)) setOff(world, id, object.position);
  }
}

function isTroddenOn(world: World, thrower: Fighter, { position, team }: GameObject): boolean {
  return crowdIn(world, thrower, boxAround(_area, position, TREAD_METRES)).some((other) => {
    const { present, feet } = lastSeenPosition(_pose, world, thrower, other.id);
    return present && other.team !== team && areWithin(feet, position, TREAD_METRES);
  });
}

function strike(world: World, thrower: Fighter, id: number, object: GameObject): void {
  const { position, velocity, attack, team } = object;
  const missile = missileIndexOf(world.content, object);
  const { impact, hitRadius } = world.content.missiles[missile];
  if (!impact) return;
  _ball.radius = hitRadius;
  addScaled(_ball.from.pivot, position, velocity, object.ageTicks > 0 ? -TICK_SECONDS : 0);
  copy(_ball.to.pivot, position);
  const mayHit = (each: Fighter): boolean => each.team !== team && isInArena(each) && !hasBeenHitBy(each, attack);
  const first = firstBodyAlong(world, thrower, _ball, mayHit);
  if (!first || castRay(terrainOf(world), position, first.point) < 1) return;
  const { target, ...touch } = first;
  const hit = Object.assign(request(world, thrower, attack, target), touch, { missile, object: id, tick: world.tick });
  hit.hand = object.hand;
  hit.arc = 'thrust';
  hit.line = 'centre';
  hit.yaw = yawOf(velocity.x, velocity.z);
  hit.power = object.power * (1 + object.keenness);
  if (impact.carries) return;
  object.attack = 0;
  scale(velocity, velocity, -REBOUND.fraction).y = REBOUND.up;
}

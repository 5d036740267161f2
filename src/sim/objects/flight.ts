// Loose weapons and items fly, tumble, bounce, roll, stick and come to rest. Against the arena each is a swept ball.
import { flyHome, sendHome } from '../hands/recall.ts';
import { hypot } from '../math/scalar.ts';
import { atan2, yawOf } from '../math/trig.ts';
import { addScaled, dot, length, normalize, scale, set, vec3 } from '../math/vec3.ts';
import { createContact, type Hull, isGround, pushOut, sweep } from '../movement/collision.ts';
import { isInVoid } from '../rules/void.ts';
import { MATERIALS, type MissileSpec } from '../specs.ts';
import type { GameObject } from '../state/object.ts';
import { terrainOf, type World } from '../state/world.ts';
import { countDown, TICK_SECONDS } from '../time.ts';
import { burnFuse, setOff } from './items.ts';
import { missileOf } from './kinds.ts';
import { bringerOf, emitMissileEvent, isLoose, LYING_TICKS, MISSILE_GRAVITY } from './loose.ts';
import { despawn } from './pool.ts';

/** Enough for a floor and two walls. */
const MAX_SURFACES = 3;
/** The fraction of its speed along a surface that is left after a touch. */
const KEPT = { sliding: 0.55, rolling: 0.992 } as const;
const RESTING_SPEED = 0.6;
const CLATTER_SPEED = 1.5;
const STICKING_SPEED = 4;
/** A barrel that has slowed to this only nudges. */
const ROLLING_HARM_SPEED = 3;
const TUMBLE_RADIANS_PER_METRE = 1.5;
/** What has not settled by now is wedged between slopes, and is as good as lost. */
const MAX_FLIGHT_TICKS = 600;

const _ball: Hull = { radius: 0, height: 0 };
const _contact = createContact();
const _motion = vec3();

/** Moves all that a fighter has let go of or, with `NONE`, all that nobody has touched. */
export function moveLoose(world: World, owner: number): void {
  for (const id of world.broadPhase.loose) {
    const object = world.objects[id];
    if (object.owner !== owner || !isLoose(object)) continue;
    object.lockTicks = countDown(object.lockTicks);
    if (object.motion === 'flying') fly(world, id, object);
    else if (object.motion === 'returning') flyHome(world, id, object);
    else if (object.motion === 'resting' || object.motion === 'stuck') lie(world, id, object);
    else continue;
    if (object.type === 'item') burnFuse(world, id, object.position);
  }
}

function lie(world: World, id: number, object: GameObject): void {
  const { falls } = world.arena.pieces[object.ground];
  if (falls > 0 && falls <= world.crumbled) Object.assign(object, { motion: 'flying', ageTicks: 0 });
  else if (world.tick >= object.expiryTick && !bringerOf(world, id)) despawn(object);
}

function fly(world: World, id: number, object: GameObject): void {
  const { position, velocity } = object;
  const missile = missileOf(world.content, object);
  const terrain = terrainOf(world);
  _ball.radius = missile.radius;
  pushOut(terrain, position, _ball);
  velocity.y -= MISSILE_GRAVITY * TICK_SECONDS;
  turnOver(object, missile);
  let seconds = TICK_SECONDS;
  for (let surfaces = 0; surfaces < MAX_SURFACES && object.motion === 'flying' && isLoose(object); surfaces++) {
    const { fraction } = sweep(_contact, terrain, position, scale(_motion, velocity, seconds), _ball);
    addScaled(position, position, _motion, fraction);
    if (fraction === 1) break;
    seconds *= 1 - fraction;
    meetArena(world, id, object, missile);
  }
  if (!isLoose(object) || (++object.ageTicks < MAX_FLIGHT_TICKS && !isInVoid(terrain, position))) return;
  const bringer = bringerOf(world, id);
  if (bringer) sendHome(world, object, bringer);
  else despawn(object);
}

function pointAlongCourse(object: GameObject): void {
  const { x, y, z } = object.velocity;
  object.yaw = yawOf(x, z);
  object.pitch = atan2(y, hypot(x, z));
}

function turnOver(object: GameObject, { flight, radius }: MissileSpec): void {
  const { x, z } = object.velocity;
  if (flight === 'dart' && object.attack !== 0) {
    pointAlongCourse(object);
  } else if (flight === 'roll') {
    if (hypot(x, z) > RESTING_SPEED) object.yaw = yawOf(x, z);
    object.pitch -= (hypot(x, z) * TICK_SECONDS) / radius;
  } else {
    object.pitch -= length(object.velocity) * TICK_SECONDS * TUMBLE_RADIANS_PER_METRE;
  }
}

function meetArena(world: World, id: number, object: GameObject, missile: MissileSpec): void {
  const { velocity } = object;
  const { normal, piece } = _contact;
  const { material } = world.arena.pieces[piece];
  const speedInto = -dot(velocity, normal);
  if (speedInto > CLATTER_SPEED) {
    Object.assign(emitMissileEvent(world, 'clatter', object.owner, object), {
      detail: MATERIALS.indexOf(material),
      amount: speedInto,
    });
  }
  // Only a throw gives it a power.
  if (object.type === 'item' && object.power > 0 && world.content.items[object.spec].trigger === 'landing') {
    setOff(world, id, object.position);
  } else if (missile.sticksInWood && material === 'wood' && object.attack !== 0 && speedInto > STICKING_SPEED) {
    pointAlongCourse(object);
    addScaled(object.position, object.position, normalize(_motion, velocity), -missile.centreMetres);
    settle(world, object, 'stuck');
  } else {
    const rolls = missile.flight === 'roll';
    addScaled(velocity, velocity, normal, speedInto);
    addScaled(
      velocity,
      scale(velocity, velocity, rolls ? KEPT.rolling : KEPT.sliding),
      normal,
      speedInto * missile.bounce,
    );
    if (!rolls || length(velocity) < ROLLING_HARM_SPEED) object.attack = 0;
    if (!isGround(normal) || length(velocity) > RESTING_SPEED) return;
    if (!rolls) object.pitch = 0;
    settle(world, object, 'resting');
  }
}

function settle(world: World, object: GameObject, motion: 'resting' | 'stuck'): void {
  Object.assign(object, { motion, ground: _contact.piece, attack: 0, expiryTick: world.tick + LYING_TICKS });
  set(object.velocity, 0, 0, 0);
}

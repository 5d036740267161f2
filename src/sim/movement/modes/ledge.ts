// Catching a ledge on the way down, and climbing it.

import { Button, isHeld } from '../../intent.ts';
import { clamp } from '../../math/scalar.ts';
import { yawOf } from '../../math/trig.ts';
import { addScaled, copy, dot, heading, levelDistance, set, type Vec3, vec3 } from '../../math/vec3.ts';
import type { Terrain } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { terrainOf, type World } from '../../state/world.ts';
import { TICK_SECONDS } from '../../time.ts';
import { BODY, createContact, depthInside, dropToGround, isGround, isGroundWithin, sweep } from '../collision.ts';
import { LEDGE_GRABS } from '../gravity.ts';
import { giveFooting } from '../jump.ts';
import { drive, driveYawOf, isSteering, wishOf } from '../steering.ts';
import { surfaceOfPiece } from '../surfaces.ts';
import { letGo, type MoveMode } from './mode.ts';

/** The feet hang this far below the ledge. A hand catches one that is up to `CATCH_METRES` higher or lower. */
export const HANG_METRES = 1.45;
export const CATCH_METRES = 0.4;
/** How far from the body a wall can be caught, and how far over the edge a climb ends. */
const REACH_METRES = 0.35;
const OVER_METRES = 0.45;
/** With ground this close below, a fighter lands and does not grab. */
const NEAR_GROUND_METRES = 0.6;
/** A surface that faces farther down than this cannot be grabbed. */
const CEILING_NORMAL = -0.7;

/** The first catch of an airtime is safe for this long. */
const SAFE_TICKS = 24;
/** A hang has a minimum, so that a stick which is still held does not climb at once, and a maximum. */
const MIN_HANG_TICKS = 10;
const MAX_HANG_TICKS = 180;
const MAX_CLIMB_TICKS = 40;
const CLIMB_SPEED = 4.5;
const PUSHED_TILT = 0.5;
const TOUCH_METRES = 0.01;

const _contact = createContact();
const _way = vec3();
const _spot = vec3();
const _top = vec3();
const _wish = vec3();

/** Finds the wall in front and a place to stand on top of it, and leaves them in `driveYaw` and `hold`. */
function findLedge(world: World, fighter: Fighter): boolean {
  const { position } = fighter;
  const terrain = terrainOf(world);
  heading(_way, driveYawOf(fighter));
  const { fraction, normal } = sweep(
    _contact,
    terrain,
    position,
    set(_spot, _way.x * REACH_METRES, 0, _way.z * REACH_METRES),
    BODY,
  );
  if (fraction === 1 || isGround(normal) || normal.y < CEILING_NORMAL) return false;
  const yaw = yawOf(-normal.x, -normal.z);
  addScaled(_spot, position, heading(_way, yaw), fraction * REACH_METRES + OVER_METRES).y += HANG_METRES;
  return takeLedgeAt(world, fighter, _spot, yaw);
}

/** Looks for a place to stand, level with `spot` or within a catch of it, that the fighter could rise to from where it is. */
export function takeLedgeAt(world: World, fighter: Fighter, spot: Vec3, yaw: number): boolean {
  const { position, motor } = fighter;
  const terrain = terrainOf(world);
  copy(_top, spot).y += CATCH_METRES;
  const drop = dropToGround(terrain, _top, 2 * CATCH_METRES, BODY, _contact);
  if (!Number.isFinite(drop) || surfaceOfPiece(world, _contact.piece).shed > 0) return false;
  _top.y -= drop;
  if (depthInside(terrain, _top, BODY) > TOUCH_METRES || !isClearAbove(terrain, fighter, _top.y - position.y))
    return false;
  copy(motor.hold, _top);
  motor.driveYaw = yaw;
  return true;
}

/** Breaks a fall. Only an airtime's first catch is safe for a moment. */
export function breakFall(fighter: Fighter): void {
  if (fighter.motor.grabsLeft === LEDGE_GRABS)
    fighter.invulnerableTicks = Math.max(fighter.invulnerableTicks, SAFE_TICKS);
  fighter.motor.grabsLeft = Math.max(0, fighter.motor.grabsLeft - 1);
  set(fighter.knockback, 0, 0, 0);
}

const isClearAbove = (terrain: Terrain, { position }: Fighter, metres: number): boolean =>
  sweep(_contact, terrain, position, set(_way, 0, metres, 0), BODY).fraction === 1;

const climbSpeedTo = (metres: number): number => clamp(metres / TICK_SECONDS, -CLIMB_SPEED, CLIMB_SPEED);

export const hang: MoveMode = {
  status: 'cling',
  enter(world, fighter) {
    const { motor, position } = fighter;
    const falling = fighter.status === 'free' && !fighter.grounded && fighter.velocity.y <= 0;
    // A catch moves the view, so a VR player has to ask for it: looking at a ledge is not enough.
    if (fighter.intent.vr && !isSteering(fighter)) return false;
    if (!falling || motor.regrabTicks > 0 || motor.grabsLeft === 0 || !findLedge(world, fighter)) return false;
    if (isGroundWithin(terrainOf(world), position, NEAR_GROUND_METRES)) return false;
    breakFall(fighter);
    return true;
  },
  step(world, fighter) {
    const { motor, position, velocity } = fighter;
    const pushed = dot(wishOf(_wish, fighter), heading(_way, motor.driveYaw));
    const settled = motor.modeTicks >= MIN_HANG_TICKS;
    const gone = !isGroundWithin(terrainOf(world), motor.hold, CATCH_METRES);
    if (gone || (settled && (pushed < -PUSHED_TILT || isHeld(fighter.intent, Button.crouch)))) return 'foot';
    giveFooting(fighter);
    drive(fighter, CLIMB_SPEED / 2);
    velocity.y = climbSpeedTo(motor.hold.y - HANG_METRES - position.y);
    return (settled && pushed > PUSHED_TILT) || motor.modeTicks >= MAX_HANG_TICKS ? 'climb' : 'hang';
  },
  exit: letGo,
};

export const climb: MoveMode = {
  status: 'cling',
  enter: () => true,
  step(_world, fighter) {
    const { motor, position, velocity } = fighter;
    const rise = fighter.grounded ? 0 : motor.hold.y - position.y;
    const there = fighter.grounded && levelDistance(position, motor.hold) < CLIMB_SPEED * TICK_SECONDS;
    if (there || motor.modeTicks > MAX_CLIMB_TICKS) return 'foot';
    drive(fighter, rise > 0 ? 0 : CLIMB_SPEED);
    velocity.y = fighter.grounded ? 0 : climbSpeedTo(rise > 0 ? rise + TOUCH_METRES : -TOUCH_METRES);
    return 'climb';
  },
  exit: letGo,
};

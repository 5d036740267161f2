// Where the two fighters stand for each step. Every scene is laid out along the way that the player already faces, so
// that a view in VR is never turned, and the player is moved only when the scene needs it.

import { hypot } from '../../sim/math/scalar.ts';
import { PI } from '../../sim/math/trig.ts';
import { add, copy, heading, levelDistance, scale, set, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { hasGroundBelow } from '../../sim/movement/collision.ts';
import { renewAirtime } from '../../sim/movement/gravity.ts';
import { despawnEffects } from '../../sim/objects/pool.ts';
import { arm, weaponsOf } from '../../sim/objects/weapons.ts';
import { cutToPose } from '../../sim/pose/history.ts';
import { recordPose } from '../../sim/pose/solve.ts';
import { enter } from '../../sim/rules/roster.ts';
import type { ArenaSpec } from '../../sim/specs.ts';
import { NONE } from '../../sim/specs.ts';
import { type Fighter, setStatus } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import type { StepSetup } from './steps.ts';

const REACH_METRES = 1.15;
/** A player who is nearer the edge than this has no room to be pushed about in. */
const ELBOW_ROOM_METRES = 2.5;
/** A dummy that is this near walks up, and one that is farther is put in place. */
const STROLL_METRES = 4;
/** High enough that a dash alone, which sinks a little, still clears the edge. */
const HANG_METRES = 0.6;
const PROBE_METRES = 0.1;

/** The point `metres` from the middle of the stage along `yaw`. */
const along = (yaw: number, metres: number): Vec3 => scale(vec3(), heading(vec3(), yaw), metres);

function edgeAlong(arena: ArenaSpec, yaw: number): number {
  let metres = 0;
  while (hasGroundBelow(arena.whole, along(yaw, metres + PROBE_METRES))) metres += PROBE_METRES;
  return metres;
}

export function hasElbowRoom({ arena }: World, { position }: Fighter): boolean {
  const metres = hypot(position.x, position.z);
  return hasGroundBelow(arena.whole, scale(vec3(), position, metres > 0 ? 1 + ELBOW_ROOM_METRES / metres : 1));
}

export function holdAt(fighter: Fighter, position: Vec3): void {
  copy(fighter.position, position);
  set(fighter.velocity, 0, 0, 0);
  set(fighter.knockback, 0, 0, 0);
  renewAirtime(fighter);
}

/** Unlike a respawn it leaves the hands as they are, so that a wind-up is not lost. */
function putPlayer(world: World, you: Fighter, position: Vec3): void {
  setStatus(you, 'free');
  you.grounded = position.y === 0;
  you.motor.coyoteTicks = 0;
  you.motor.dashCooldownTicks = 0;
  holdAt(you, position);
  recordPose(world, you);
  cutToPose(world.poses, you.id, world.tick);
}

function putDummy(world: World, dummy: Fighter, { position, yaw }: Fighter, metres = REACH_METRES): void {
  const spot = { ...add(vec3(), position, along(yaw, metres)), y: 0 };
  enter(world, dummy.id, { ...dummy, weapons: [...weaponsOf(world, dummy)] }, { position: spot, yaw: yaw + PI });
  cutToPose(world.poses, dummy.id, world.tick);
}

/** Returns whether the player had to be moved. */
export function stage({ scene, metres }: StepSetup, world: World, you: Fighter, dummy: Fighter): boolean {
  const { yaw } = you;
  despawnEffects(world);
  if (you.held.includes(NONE)) arm(world, you, weaponsOf(world, you));
  switch (scene) {
    case 'apart':
      putPlayer(world, you, along(yaw, -metres));
      putDummy(world, dummy, you, metres);
      return true;
    case 'close': {
      const cramped = you.status === 'out' || you.position.y < 0 || !hasElbowRoom(world, you);
      if (cramped) putPlayer(world, you, along(yaw, 0));
      const near = dummy.grounded && levelDistance(you.position, dummy.position) < STROLL_METRES;
      if (cramped || !near || dummy.status === 'out') putDummy(world, dummy, you, metres);
      return cramped;
    }
    case 'brink':
      putPlayer(world, you, along(yaw, edgeAlong(world.arena, yaw) - metres - REACH_METRES));
      putDummy(world, dummy, you);
      return true;
    case 'void': {
      const outMetres = edgeAlong(world.arena, yaw + PI) + metres;
      putPlayer(world, you, { ...along(yaw, -outMetres), y: HANG_METRES });
      // In the middle it marks the way home, and lock-on faces that way.
      putDummy(world, dummy, you, outMetres);
      return true;
    }
  }
}

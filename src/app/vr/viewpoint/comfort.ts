// How much of the view to hide, from 0 to 1, and why.
import { hypot, inverseLerp } from '../../../sim/math/scalar.ts';
import { distance, type Vec3 } from '../../../sim/math/vec3.ts';
import { depthInside, type Hull } from '../../../sim/movement/collision.ts';
import { floorsOf } from '../../../sim/movement/ledges.ts';
import { PLATFORM_TICKS } from '../../../sim/movement/modes/platform.ts';
import { surfaceUnder } from '../../../sim/movement/surfaces.ts';
import type { Pose } from '../../../sim/pose/pose.ts';
import type { Terrain } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { castOf, specOf, terrainOf, type World } from '../../../sim/state/world.ts';
import { isHeldUp, rescueMetres } from './rescue.ts';

/** The fade is complete before the near plane can cut into the wall and show what is behind it. */
const WALL_NEAR_METRES = 0.16;
const WALL_DARK_METRES = 0.06;

/** To the middle of another fighter's head or chest. A close fight comes to about twice this, and must stay in view. */
const CROWD_NEAR_METRES = 0.4;
const CROWD_DARK_METRES = 0.25;

/** A fall stays in full view this far beyond the last height from which anything could save it, and then fades. */
const FALL_GRACE_METRES = 0.5;
const FALL_FADE_METRES = 2;

/** About how long a vignette takes to close. */
const FOREWARNING_TICKS = 5;
const BOBBING_SPEED = 0.5;

const AIR_VIGNETTE = 0.75;
const SPRINT_VIGNETTE = 0.7;
const WALK_VIGNETTE = 0.55;
export const TURN_VIGNETTE = 0.7;
/** Whatever the setting, someone who is off the stage must see enough to get back. */
export const MAX_RECOVERY_VIGNETTE = 0.6;

const HEAD: Hull = { radius: WALL_NEAR_METRES, height: 0 };

export const wallFade = (terrain: Terrain, eye: Vec3): number =>
  inverseLerp(depthInside(terrain, eye, HEAD), 0, WALL_NEAR_METRES - WALL_DARK_METRES);

/** Nobody should see another fighter from the inside. */
export function crowdFade(poses: readonly Pose[], you: number, eye: Vec3): number {
  let nearestMetres = CROWD_NEAR_METRES;
  for (let id = 0; id < poses.length; id++) {
    const { present, head, neck } = poses[id];
    if (present && id !== you) nearestMetres = Math.min(nearestMetres, distance(eye, head), distance(eye, neck));
  }
  return inverseLerp(nearestMetres, CROWD_NEAR_METRES, CROWD_DARK_METRES);
}

/** Spares the player the rest of a fall once nothing can save them, and not before. */
export function fallFade(world: World, fighter: Fighter): number {
  if (fighter.grounded || isHeldUp(fighter)) return 0;
  const shortMetres = floorsOf(terrainOf(world))[0].max.y - (fighter.position.y + rescueMetres(world, fighter));
  return inverseLerp(shortMetres, FALL_GRACE_METRES, FALL_GRACE_METRES + FALL_FADE_METRES);
}

/** Whether an ability is throwing its caster, or will before a vignette could close. */
function isThrown(world: World, fighter: Fighter): boolean {
  const ability = castOf(world, fighter);
  if (!ability || fighter.action.charging) return false;
  const active = fighter.action.ticks - ability.startupTicks;
  for (const part of ability.parts) {
    if (part.kind === 'impulse' && active >= part.at - FOREWARNING_TICKS && active < part.at + part.ticks) return true;
  }
  return false;
}

export function motionVignette(world: World, fighter: Fighter, onWalks: boolean): number {
  const { status, grounded, velocity, motor } = fighter;
  const { walkSpeed, sprintSpeed } = specOf(world, fighter);
  if (status === 'dash' || status === 'roll' || motor.mode === 'grapple' || isThrown(world, fighter)) return 1;
  // The view then moves only as the hand does, which the body expects.
  if (motor.mode === 'haul') return 0;
  // A player who is hanging or floating gets no vignette while they keep still.
  if (motor.mode === 'hang' || motor.mode === 'ladder') return AIR_VIGNETTE * inverseLerp(Math.abs(velocity.y), 0.1, 1);
  const floating = motor.mode === 'water' && Math.abs(velocity.y) < BOBBING_SPEED;
  const dropping = motor.mode === 'platform' && motor.modeTicks > PLATFORM_TICKS - FOREWARNING_TICKS;
  if ((!grounded && !floating) || dropping || motor.mode === 'climb') return AIR_VIGNETTE;
  if ((surfaceUnder(world, fighter)?.carry ?? 0) !== 0) return SPRINT_VIGNETTE;
  const speed = hypot(velocity.x, velocity.z);
  const walking = onWalks || motor.mode === 'drive' ? WALK_VIGNETTE * inverseLerp(speed, 0, walkSpeed / 2) : 0;
  // A diagonal walk rounds to a hair over walking speed.
  return Math.max(walking, SPRINT_VIGNETTE * inverseLerp(speed, walkSpeed * 1.05, sprintSpeed));
}

// How much of the view to hide, from 0 to 1, and why.
import { hypot, shareBetween } from '../../sim/math/scalar.ts';
import { distance, dot, type Vec3 } from '../../sim/math/vec3.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import type { FighterSpec, Terrain } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { floorsOf } from './ledges.ts';

/** The fade is complete before the near plane can cut into the wall and show what is behind it. */
const WALL_NEAR_METRES = 0.16;
const WALL_DARK_METRES = 0.06;

/** To the middle of another fighter's head or chest. A close fight comes to about twice this, and must stay in view. */
const CROWD_NEAR_METRES = 0.4;
const CROWD_DARK_METRES = 0.25;

/** A fall stays in full view this far beyond the last height from which a jump could save it, and then fades. */
const FALL_GRACE_METRES = 0.5;
const FALL_FADE_METRES = 2;

const AIR_VIGNETTE = 0.75;
const SPRINT_VIGNETTE = 0.7;
const WALK_VIGNETTE = 0.55;
export const TURN_VIGNETTE = 0.7;
/** Whatever the setting, someone who is off the stage must see enough to get back. */
export const MAX_RECOVERY_VIGNETTE = 0.6;

export function wallFade({ solids }: Terrain, eye: Vec3): number {
  let nearestMetres = WALL_NEAR_METRES;
  for (const { planes } of solids) {
    let outsideMetres = Number.NEGATIVE_INFINITY;
    for (const { normal, offset } of planes) {
      outsideMetres = Math.max(outsideMetres, dot(normal, eye) - offset);
      if (outsideMetres >= nearestMetres) break;
    }
    nearestMetres = Math.min(nearestMetres, outsideMetres);
  }
  return shareBetween(nearestMetres, WALL_NEAR_METRES, WALL_DARK_METRES);
}

/** Nobody should see another fighter from the inside. */
export function crowdFade(poses: readonly Pose[], you: number, eye: Vec3): number {
  let nearestMetres = CROWD_NEAR_METRES;
  for (let id = 0; id < poses.length; id++) {
    const { present, head, neck } = poses[id];
    if (present && id !== you) nearestMetres = Math.min(nearestMetres, distance(eye, head), distance(eye, neck));
  }
  return shareBetween(nearestMetres, CROWD_NEAR_METRES, CROWD_DARK_METRES);
}

/** Spares the player the rest of a fall once nothing can save them, and not before. */
export function fallFade(terrain: Terrain, { jumpSpeed, gravity }: FighterSpec, fighter: Fighter): number {
  if (fighter.grounded) return 0;
  const rising = Math.max(0, fighter.velocity.y);
  const climbMetres = (rising * rising + fighter.motor.jumpsLeft * jumpSpeed * jumpSpeed) / (2 * gravity);
  const shortMetres = floorsOf(terrain)[0].max.y - (fighter.position.y + climbMetres);
  return shareBetween(shortMetres, FALL_GRACE_METRES, FALL_GRACE_METRES + FALL_FADE_METRES);
}

export function motionVignette(
  { walkSpeed, sprintSpeed }: FighterSpec,
  { status, grounded, velocity }: Fighter,
  onWalks: boolean,
): number {
  if (status === 'dash') return 1;
  if (!grounded) return AIR_VIGNETTE;
  const speed = hypot(velocity.x, velocity.z);
  const walking = onWalks ? WALK_VIGNETTE * shareBetween(speed, 0, walkSpeed / 2) : 0;
  // A diagonal walk rounds to a hair over walking speed.
  return Math.max(walking, SPRINT_VIGNETTE * shareBetween(speed, walkSpeed * 1.05, sprintSpeed));
}

// Puts the shield or blade of a guard by button where the guard wants its steel.
import { guardSideOf } from '../combat/guard.ts';
import { LEFT, type Side } from '../intent.ts';
import { fromAngles, mixQuat, quat, rotate } from '../math/quat.ts';
import { clamp, inverseLerp, lerp } from '../math/scalar.ts';
import { DEGREE, PI, yawOf } from '../math/trig.ts';
import { add, mix, subtract, turn, vec3 } from '../math/vec3.ts';
import type { Build, Rig } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { mainSideOf, offenceOf, type World, weaponOf } from '../state/world.ts';
import { keepWithinReach } from './ik.ts';
import type { Pose } from './pose.ts';
import { Channel } from './rig.ts';

/** The chest follows this much of the guard's way round the body. */
const CHEST_TURN = 0.6;
/** A blade takes a blow no farther up than this, where the wrist is strong. */
const FORTE_METRES = 0.35;
/** The shoulder lends the arm this much. */
export const SHRUG_METRES = 0.15;
/** Between these heights a guard goes from facing out to being a roof; and from upright to level, to clear the floor. */
const ROOF = { fromMetres: 1.45, toMetres: 1.9, radians: 60 * DEGREE } as const;
/** A crouching guard keeps some slant farther down, or a level cut at the knees would slip along it. */
const LEVEL = { fromMetres: 1.05, standingMetres: 0.85, crouchingMetres: 0.25 } as const;

const _point = vec3();
const _middle = vec3();
const _rotation = quat();

const bearingOf = ({ guard: { point } }: Fighter): number => yawOf(point.x, point.z);

export function turnToGuard(rig: Rig, fighter: Fighter): void {
  rig[Channel.chest] += bearingOf(fighter) * CHEST_TURN * fighter.guard.weight;
}

/** 1 if the stance lays the blade across the body to the left, and -1 if to the right. */
function acrossOf(world: World, fighter: Fighter, side: Side): number {
  const main = mainSideOf(world, fighter);
  const { rig } = world.content.animations[offenceOf(world, fighter).stances.guard].keys[0];
  return rig[side === main ? Channel.rightAim : Channel.leftAim] < 0 === (main === LEFT) ? 1 : -1;
}

export function placeGuard({ arms, held, feet, yaw }: Pose, world: World, fighter: Fighter, build: Build): void {
  const { point, weight } = fighter.guard;
  const side = guardSideOf(world, fighter);
  const { guards, offence } = weaponOf(world, fighter, side);
  if (guards.length === 0) return;
  const bearing = bearingOf(fighter);
  const roof = inverseLerp(point.y, ROOF.fromMetres, ROOF.toMetres);
  if (offence) {
    // A blade must cross the blow: level under a chop, upright against a sweep, and slanted while it cannot tell.
    const slant = lerp(50, 80, clamp(Math.abs(bearing), 0, 1)) * DEGREE;
    const levelMetres = fighter.motor.crouched ? LEVEL.crouchingMetres : LEVEL.standingMetres;
    const level = Math.max(roof, inverseLerp(point.y, LEVEL.fromMetres, levelMetres));
    fromAngles(_rotation, yaw + bearing + (acrossOf(world, fighter, side) * PI) / 2, slant * (1 - level));
  } else {
    fromAngles(_rotation, yaw + bearing, roof * ROOF.radians);
  }
  mix(_middle, guards[0].a, guards[0].b, 0.5).z = Math.max(_middle.z, -FORTE_METRES);
  subtract(_point, add(_point, feet, turn(_point, point, yaw)), rotate(_middle, _middle, _rotation));
  mix(arms[side].end, arms[side].end, _point, weight);
  keepWithinReach(arms[side], build.upperArm, build.forearm + SHRUG_METRES);
  mixQuat(held[side].rotation, held[side].rotation, _rotation, weight);
}

// Where an ability starts from, and which way: along the facing on a flat screen, along a hand in VR.

import { lastSeenPosition } from '../crowd.ts';
import { MAX_PITCH, otherSide, type Side } from '../intent.ts';
import { rotate } from '../math/quat.ts';
import { clamp, hypot } from '../math/scalar.ts';
import { atan2, DEGREE, yawOf } from '../math/trig.ts';
import { heading, levelDistance, set, type Vec3, vec3 } from '../math/vec3.ts';
import { aimsAlongView } from '../movement/facing.ts';
import { driveYawOf, isSteering } from '../movement/steering.ts';
import { toArena } from '../pose/play-space.ts';
import { createPose } from '../pose/pose.ts';
import { ABILITY_SLOTS, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { mainSideOf, type World, weaponOf } from '../state/world.ts';

export interface Aim {
  readonly origin: Vec3;
  yaw: number;
  pitch: number;
}

export const createAim = (): Aim => ({ origin: vec3(), yaw: 0, pitch: 0 });

export const CHEST_METRES = 1.2;

/** A hand with a weapon aims along it. Any other aims as a finger would, which is this far below the grip's axis. */
const ALONG_BLADE = vec3(0, 0, -1);
const POINTING = heading(vec3(), 0, -45 * DEGREE);

const _way = vec3();
const _pose = createPose();

/** The hand whose trigger or button casts a slot. */
export function castingSideOf(world: World, fighter: Fighter, slot: number): Side {
  const main = mainSideOf(world, fighter);
  const name = ABILITY_SLOTS[slot];
  const side = !fighter.action.gestured && (name === 'primary' || name === 'ultimate') ? main : otherSide(main);
  const { vr, tracking } = fighter.intent;
  return vr && !tracking.grips[side].tracked ? otherSide(side) : side;
}

export function findAim(out: Aim, world: World, fighter: Fighter, slot: number): Aim {
  if (fighter.intent.vr) return aimByHand(out, world, fighter, castingSideOf(world, fighter, slot));
  const { position, intent, lockTarget } = fighter;
  set(out.origin, position.x, position.y + CHEST_METRES, position.z);
  out.yaw = fighter.yaw;
  if (lockTarget === NONE) {
    out.pitch = aimsAlongView(fighter) ? intent.controls.pitch : 0;
  } else {
    const { feet } = lastSeenPosition(_pose, world, fighter, lockTarget);
    out.pitch = clamp(atan2(feet.y - position.y, levelDistance(position, feet)), -MAX_PITCH, MAX_PITCH);
  }
  return out;
}

/** A movement ability follows the stick, or the aim if the stick is neutral. */
export const travelYawOf = (fighter: Fighter, { yaw }: Aim): number =>
  isSteering(fighter) ? driveYawOf(fighter) : yaw;

/** With neither hand tracked, the head aims. */
function aimByHand(out: Aim, world: World, fighter: Fighter, side: Side): Aim {
  const { head, grips } = fighter.intent.tracking;
  const tracker = grips[side].tracked ? grips[side] : head;
  const pointing = tracker !== head && weaponOf(world, fighter, side).offence === null;
  rotate(_way, pointing ? POINTING : ALONG_BLADE, tracker.rotation);
  toArena(out.origin, fighter, tracker.position);
  out.yaw = fighter.intent.controls.yaw + yawOf(_way.x, _way.z);
  out.pitch = clamp(atan2(_way.y, hypot(_way.x, _way.z)), -MAX_PITCH, MAX_PITCH);
  return out;
}

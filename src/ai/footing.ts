// Keeping to the stage, and getting back to it.
import { Button, type Controls } from '../sim/intent.ts';
import { addScaled, heading, levelDistance, set, type Vec3, vec3, yawTowards } from '../sim/math/vec3.ts';
import { dropToGround } from '../sim/movement/collision.ts';
import type { ArenaSpec } from '../sim/specs.ts';
import { steerAlong, tap } from './controls.ts';
import type { Situation } from './situation.ts';

const PROBE_LIFT_METRES = 0.5;
const SAFE_DROP_METRES = 8;
/** The air jump is kept until the fighter is about to sink below the stage. */
const JUMP_BELOW_METRES = 0.2;

const probe = vec3();

export function hasGroundBelow(arena: ArenaSpec, at: Vec3): boolean {
  set(probe, at.x, at.y + PROBE_LIFT_METRES, at.z);
  return Number.isFinite(dropToGround(arena, probe, SAFE_DROP_METRES));
}

/** Whether there is still ground after going some way in a direction. */
export const isSafeAlong = ({ arena, self }: Situation, yaw: number, metres: number): boolean =>
  hasGroundBelow(arena, addScaled(probe, self.position, heading(probe, yaw), metres));

/** The nearest place that is well inside the stage. */
export function refugeOf({ arena, self }: Situation): Vec3 {
  let nearest = arena.spawns[0].position;
  for (const { position } of arena.spawns) {
    if (levelDistance(self.position, position) < levelDistance(self.position, nearest)) nearest = position;
  }
  return nearest;
}

/** Heads back from off the stage: the dash while it is still above the edge, the jump once it is not. */
export function recover(out: Controls, situation: Situation): void {
  const { self, mind, temperament } = situation;
  const refuge = refugeOf(situation);
  steerAlong(out, yawTowards(self.position, refuge));
  if (self.status !== 'free' || mind.offStageTicks++ < temperament.recoveryDelayTicks || self.velocity.y > 0) return;
  const height = self.position.y - refuge.y;
  const { airDashesLeft, dashCooldownTicks, jumpsLeft } = self.motor;
  if (airDashesLeft > 0 && dashCooldownTicks === 0 && height > JUMP_BELOW_METRES) tap(out, self, Button.dash);
  else if (jumpsLeft > 0 && height <= JUMP_BELOW_METRES) tap(out, self, Button.jump);
}

// Keeping to the stage, and getting back to it.
import { Button, type Controls } from '../sim/intent.ts';
import { addScaled, heading, levelDistance, type Vec3, vec3, yawTowards } from '../sim/math/vec3.ts';
import { hasGroundBelow } from '../sim/movement/collision.ts';
import { steerAlong, tap } from './controls.ts';
import type { Situation } from './situation.ts';

/** The air jump is kept until the fighter is about to sink below the stage. */
const JUMP_BELOW_METRES = 0.2;

const probe = vec3();

/** Whether there is still ground after going some way in a direction. */
export const isSafeAlong = ({ terrain, self }: Situation, yaw: number, metres: number): boolean =>
  hasGroundBelow(terrain, addScaled(probe, self.position, heading(probe, yaw), metres));

/** The nearest place that is well inside the stage. */
export function refugeOf({ terrain, self }: Situation): Vec3 {
  let nearest = terrain.spawns[0].position;
  for (const { position } of terrain.spawns) {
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

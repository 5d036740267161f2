// Getting through a launch, and back to the stage.
import { ticksUntilReady } from '../../sim/abilities/casting.ts';
import { Button, type Controls } from '../../sim/intent.ts';
import { chance } from '../../sim/math/random.ts';
import { vec3, yawTowards } from '../../sim/math/vec3.ts';
import { isGroundWithin } from '../../sim/movement/collision.ts';
import { findWayBack } from '../../sim/movement/ledges.ts';
import { ABILITY_SLOTS } from '../../sim/specs.ts';
import { abilityIn } from '../../sim/state/world.ts';
import { steerAlong, tap } from '../controls.ts';
import { faceForSpeed, refugeOf } from '../footing.ts';
import type { Situation } from '../situation.ts';

const RECOVERY = ABILITY_SLOTS.indexOf('recovery');

/** The air jump is kept until the fighter is about to sink below the stage. */
const JUMP_BELOW_METRES = 0.2;
/** It tries for a tech roll from this near the ground, on each tick with this fraction of its chance to dodge. */
const TECH_METRES = 0.3;
const TECH_FRACTION = 0.5;

const _ledge = vec3();

/** Leans towards the stage, and may roll out of the landing. */
export function rideLaunch(out: Controls, { self, mind, character, terrain, safeTerrain }: Situation): void {
  steerAlong(out, yawTowards(self.position, refugeOf(safeTerrain, self.position)));
  const landing = !self.grounded && self.velocity.y + self.knockback.y < 0;
  if (!landing || !isGroundWithin(terrain, self.position, TECH_METRES)) return;
  if (chance(mind, character.temperament.dodgeChance * TECH_FRACTION)) tap(out, self, Button.dash);
}

/** The dash while it is still above the edge, the jump once it is not, and then its recovery. */
export function recover(out: Controls, situation: Situation): void {
  const { self, mind, character, safeTerrain } = situation;
  const yaw = findWayBack(_ledge, safeTerrain, self.position);
  if (self.motor.jumpsLeft > 0) faceForSpeed(out, situation, yaw);
  else out.yaw = yaw;
  steerAlong(out, yaw);
  const gathering = self.status !== 'free' || mind.offStageTicks++ < character.temperament.recoveryDelayTicks;
  if (gathering || self.velocity.y > 0) return;
  const { airDashesLeft, dashCooldownTicks, jumpsLeft } = self.motor;
  if (self.position.y - _ledge.y > JUMP_BELOW_METRES) {
    if (airDashesLeft > 0 && dashCooldownTicks === 0) tap(out, self, Button.dash);
  } else if (jumpsLeft > 0) {
    tap(out, self, Button.jump);
  } else if (abilityIn(situation, self, RECOVERY) && ticksUntilReady(situation, self, RECOVERY) === 0) {
    tap(out, self, Button.recovery);
  }
}

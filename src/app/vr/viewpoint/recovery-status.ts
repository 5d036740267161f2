import { ticksUntilReady } from '../../../sim/abilities/casting.ts';
import { copy } from '../../../sim/math/vec3.ts';
import { hasGroundBelow } from '../../../sim/movement/collision.ts';
import { findWayBack } from '../../../sim/movement/ledges.ts';
import { isInVoid } from '../../../sim/rules/void.ts';
import { ABILITY_SLOTS } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { terrainOf, type World } from '../../../sim/state/world.ts';
import type { RecoveryStatus } from '../../../ui/hud/recovery-status.ts';
import { isHeldUp } from './rescue.ts';

const RECOVERY = ABILITY_SLOTS.indexOf('recovery');

/** `predicted` is the fighter as they will be when they next have control. */
export function updateRecoveryStatus(out: RecoveryStatus, world: World, fighter: Fighter, predicted: Fighter): void {
  const terrain = terrainOf(world);
  const { position, grounded, motor } = predicted;
  copy(out.body, fighter.position);
  copy(out.landing, position);
  if (isInVoid(terrain, position)) out.footing = 'lost';
  else out.footing = grounded || isHeldUp(predicted) || hasGroundBelow(terrain, position) ? 'safe' : 'offStage';
  if (out.footing !== 'offStage') return;
  out.wayBackYaw = findWayBack(out.ledge, terrain, position);
  out.canJump = motor.jumpsLeft > 0;
  out.canDash = motor.airDashesLeft > 0 && motor.dashCooldownTicks === 0;
  const stunnedTicks = fighter.status === 'hitstun' ? fighter.statusTicks + fighter.hitstopTicks : 0;
  out.canRecover = ticksUntilReady(world, fighter, RECOVERY) <= stunnedTicks;
}

import { hasGroundBelow } from '../../ai/footing.ts';
import { isInVoid } from '../../sim/match/knockouts.ts';
import { copy } from '../../sim/math/vec3.ts';
import type { ArenaSpec } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { Whereabouts } from '../../ui/whereabouts.ts';
import { findWayBack } from './ledges.ts';

/** `foreseen` is the fighter as they will be when they next have control. */
export function findWhereabouts(out: Whereabouts, arena: ArenaSpec, fighter: Fighter, foreseen: Fighter): void {
  const { position, grounded, motor } = foreseen;
  copy(out.body, fighter.position);
  copy(out.landing, position);
  if (isInVoid(arena, position)) out.footing = 'lost';
  else out.footing = grounded || hasGroundBelow(arena, position) ? 'safe' : 'offStage';
  if (out.footing !== 'offStage') return;
  out.wayBackYaw = findWayBack(out.ledge, arena, position);
  out.canJump = motor.jumpsLeft > 0;
  out.canDash = motor.airDashesLeft > 0 && motor.dashCooldownTicks === 0;
}

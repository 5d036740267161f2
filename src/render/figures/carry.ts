import { copy } from '../../sim/math/vec3.ts';
import { solveBody } from '../../sim/pose/body.ts';
import { type Pose, poseCodec } from '../../sim/pose/pose.ts';
import { type Fighter, fighterCodec } from '../../sim/state/fighter.ts';
import { castOf, offenceOf, type World } from '../../sim/state/world.ts';

const _standIn = fighterCodec.create();

function isAimingCone(world: World, fighter: Fighter): boolean {
  const ability = castOf(world, fighter);
  if (!ability || fighter.action.ticks >= ability.startupTicks) return false;
  for (const part of ability.parts) {
    if (part.kind === 'release' && world.content.effects[part.effect].kind === 'cone') return true;
  }
  return false;
}

/**
 * A sprinter trails their weapon behind them, and whoever draws breath for a flame raises a hand to their face. In first
 * person the one would be out of sight and the other would hide the aim, so there the arms stay at the ready.
 */
export class Carry {
  private readonly pose = poseCodec.create();
  private carrying = false;

  /** The pose to draw from inside. */
  poseOf(world: World, fighter: Fighter, pose: Pose): Pose {
    const { animator, status } = fighter;
    const { sprint, ready } = offenceOf(world, fighter).stances;
    const replaced = (status === 'free' && animator.animation === sprint) || isAimingCone(world, fighter);
    // The next stance blends in from the sprint's, and would drop the weapon for a moment.
    this.carrying = replaced || (status === 'free' && this.carrying && animator.blendTicks > 0);
    if (!this.carrying) return pose;
    fighterCodec.copy(_standIn, fighter);
    if (replaced) _standIn.animator.animation = ready;
    _standIn.animator.blendTicks = 0;
    _standIn.yaw = pose.yaw;
    copy(_standIn.position, pose.feet);
    poseCodec.copy(this.pose, pose);
    solveBody(this.pose, world, _standIn);
    return this.pose;
  }
}

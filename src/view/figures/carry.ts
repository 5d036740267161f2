import { copy } from '../../sim/math/vec3.ts';
import { solveBody } from '../../sim/pose/body.ts';
import { createPose, type Pose, poseCodec } from '../../sim/pose/pose.ts';
import { type Fighter, fighterCodec } from '../../sim/state/fighter.ts';
import { offenceOf, type World } from '../../sim/state/world.ts';

const standIn = fighterCodec.create();
const carried = createPose();

/** A sprinter trails their weapon behind them. In first person it would be out of sight, so there it stays at the ready. */
export class Carry {
  private carrying = false;

  /** The pose to draw from inside. It is good until the next call. */
  poseOf(world: World, fighter: Fighter, pose: Pose): Pose {
    const { animator, status } = fighter;
    const { sprint, ready } = offenceOf(world, fighter).stances;
    const sprinting = animator.animation === sprint;
    // The next stance blends in from the sprint's, and would drop the weapon for a moment.
    this.carrying = status === 'free' && (sprinting || (this.carrying && animator.blendTicks > 0));
    if (!this.carrying) return pose;
    fighterCodec.copy(standIn, fighter);
    if (sprinting) standIn.animator.animation = ready;
    standIn.animator.blendTicks = 0;
    standIn.yaw = pose.yaw;
    copy(standIn.position, pose.feet);
    poseCodec.copy(carried, pose);
    solveBody(carried, world, standIn);
    return carried;
  }
}

import { type Vec3, vec3 } from '../../sim/math/vec3.ts';

/** What a first-person player cannot see for themselves of a launch or a fall. It is rewritten on every frame. */
export interface RecoveryStatus {
  /** Whether the view has stayed behind while the body flies. */
  watching: boolean;
  /** What will be under the player when they next have control, which may be now. */
  footing: 'safe' | 'offStage' | 'lost';
  /** Of the feet, in the arena: now, and when control returns. */
  readonly body: Vec3;
  readonly landing: Vec3;
  /** These are kept up only off the stage. */
  readonly ledge: Vec3;
  wayBackYaw: number;
  canJump: boolean;
  canDash: boolean;
  canRecover: boolean;
}

export const createRecoveryStatus = (): RecoveryStatus => ({
  watching: false,
  footing: 'safe',
  body: vec3(),
  landing: vec3(),
  ledge: vec3(),
  wayBackYaw: 0,
  canJump: false,
  canDash: false,
  canRecover: false,
});

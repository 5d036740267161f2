// Whether the player is taking part, which decides how soon the view has to be back in their body.
import { SIDES } from '../../../sim/intent.ts';
import { copy, distance, vec3 } from '../../../sim/math/vec3.ts';
import { isSteering } from '../../../sim/movement/steering.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';

/** More than a hand drifts at rest, and less than any guard or stroke needs. */
const STIR_METRES = 0.12;
/** A hand that hangs at the side is farther below the eyes than this. */
const RAISED_METRES = 0.6;
/** Whoever does nothing at all through so many launches has stopped fighting. */
const IDLE_LAUNCHES = 2;

export class Stirring {
  /** Whether either hand has moved since the last hitstun ended. */
  usedHands = false;
  /** Whether either is held up, as in a guard. */
  isOnGuard = false;
  private readonly rests = [vec3(), vec3()];
  private idleLaunches = 0;
  private yaw = 0;

  get isIdle(): boolean {
    return this.idleLaunches >= IDLE_LAUNCHES;
  }

  launched(): void {
    this.idleLaunches++;
  }

  reset(): void {
    this.idleLaunches = 0;
  }

  watch(fighter: Fighter): void {
    const { tracking, controls } = fighter.intent;
    let moved = false;
    for (const side of SIDES) {
      const { position } = tracking.grips[side];
      if (distance(this.rests[side], position) <= STIR_METRES) continue;
      copy(this.rests[side], position);
      moved = true;
    }
    this.isOnGuard = tracking.grips.some(({ position }) => tracking.head.position.y - position.y < RAISED_METRES);
    this.usedHands = fighter.status !== 'hitstun' && (this.usedHands || moved);
    if (moved || isSteering(fighter) || fighter.pressed !== 0 || controls.yaw !== this.yaw) this.reset();
    this.yaw = controls.yaw;
  }
}

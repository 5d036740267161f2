import type { MatchScene } from '../../match/session.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { addScaled, heading, vec3 } from '../../sim/math/vec3.ts';
import { easeFraction } from '../easing.ts';

/** From between the eyes. A screen shows far less below its middle than eyes do, and the hands must be on it. */
const BEHIND_METRES = 0.24;
const BELOW_METRES = 0.14;

/** A head that bobs by less than this, as it does in breathing and running, does not move the view. */
const SLACK_METRES = 0.07;
/** A lunge dips the head too, so a move's is hardly followed. */
const FOLLOW_PER_SECOND = { free: 14, inMove: 1.5, withinSlack: 0.5 };

/** A stair lifts the feet in one tick, and the view over several. */
const STEP_PER_SECOND = 14;
const MAX_STEP_METRES = 0.5;

const _ahead = vec3();

/** Finds where a first-person camera stands: over the feet, at about the head's height. Nothing here turns it. */
export class EyeCamera {
  readonly position = vec3();
  private eyeMetres = 0;
  private stepMetres = 0;
  private lastFloor: number | null = null;
  private cutting = true;

  /** Makes the next update a cut, with no easing. */
  cut(): void {
    this.cutting = true;
    this.lastFloor = null;
    this.stepMetres = 0;
  }

  /** The local fighter must be in the arena. */
  update({ world, poses, you }: MatchScene, yaw: number, elapsedSeconds: number): void {
    const { feet, head } = poses[you];
    const { grounded, status } = world.fighters[you];
    const headMetres = head.y - feet.y;
    if (this.cutting) this.eyeMetres = headMetres;
    this.cutting = false;
    const nearest = clamp(this.eyeMetres, headMetres - SLACK_METRES, headMetres + SLACK_METRES);
    const rate = status === 'move' ? FOLLOW_PER_SECOND.inMove : FOLLOW_PER_SECOND.free;
    this.eyeMetres = lerp(this.eyeMetres, nearest, easeFraction(rate, elapsedSeconds));
    this.eyeMetres = lerp(this.eyeMetres, headMetres, easeFraction(FOLLOW_PER_SECOND.withinSlack, elapsedSeconds));

    if (grounded && this.lastFloor !== null) this.stepMetres += this.lastFloor - feet.y;
    this.stepMetres = clamp(this.stepMetres, -MAX_STEP_METRES, MAX_STEP_METRES);
    this.stepMetres *= 1 - easeFraction(STEP_PER_SECOND, elapsedSeconds);
    this.lastFloor = grounded ? feet.y : null;

    addScaled(this.position, feet, heading(_ahead, yaw), -BEHIND_METRES);
    this.position.y += this.eyeMetres + this.stepMetres - BELOW_METRES;
  }
}

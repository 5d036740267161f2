import { Quaternion, Vector3 } from 'three';

/** A headset that cannot see something estimates its position from inertia, which is good for about this long. */
const ESTIMATE_SECONDS = 1.2;
/** A position that comes back this far from where the estimate was heading has leapt. */
const LEAP_METRES = 0.03;

/**
 * No arm holds a velocity. A position that changes it by less than this fraction a second is being extrapolated by the
 * runtime, or eased back to where the hand really is.
 */
const GLIDE_RATE = 0.5;
const GLIDE_SPEED = 0.8;
/** A runtime is taken to ease a pose back, or to hold a moving one still, for no longer than this. */
const CORRECTION_SECONDS = 0.25;
const FREEZE_SECONDS = 0.1;

/** What the headset said of a pose on one frame. */
export type PoseSource = 'seen' | 'estimated' | 'missing';

const _velocity = new Vector3();

/** A pose in the play space. When tracking is lost it stays where it last was. */
export class TrackedPose {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  source: PoseSource = 'missing';
  /** Whether the pose can be played with: it is seen, or has not been estimated for long. */
  tracked = false;
  /** Whether this frame's motion was the runtime's and not the player's, as when a lost controller is found elsewhere. */
  leapt = false;
  private readonly velocity = new Vector3();
  private readonly estimateSeconds: number;
  private unseenSeconds = Number.MAX_VALUE;
  private seenSeconds = 0;

  constructor(estimateSeconds = ESTIMATE_SECONDS) {
    this.estimateSeconds = estimateSeconds;
  }

  read(pose: XRPose | null | undefined, liftMetres: number, elapsedSeconds: number): void {
    const { source, tracked, leapt } = this;
    this.source = !pose ? 'missing' : pose.emulatedPosition ? 'estimated' : 'seen';
    this.unseenSeconds = this.source === 'seen' ? 0 : this.unseenSeconds + elapsedSeconds;
    this.seenSeconds = this.source === 'seen' ? this.seenSeconds + elapsedSeconds : 0;
    this.tracked = !!pose && this.unseenSeconds <= this.estimateSeconds;
    this.leapt = false;
    if (!pose || !this.tracked) return;

    const { position, orientation } = pose.transform;
    _velocity.copy(this.position);
    this.position.set(position.x, position.y + liftMetres, position.z);
    this.rotation.set(orientation.x, orientation.y, orientation.z, orientation.w);
    if (!tracked) {
      this.leapt = true;
      this.velocity.set(0, 0, 0);
    } else if (elapsedSeconds > 0) {
      _velocity.sub(this.position).divideScalar(-elapsedSeconds);
      const [speed, change] = [_velocity.length(), _velocity.distanceTo(this.velocity)];
      const hasJumped = this.source !== source && change * elapsedSeconds > LEAP_METRES;
      const isGliding =
        this.seenSeconds < CORRECTION_SECONDS && speed > GLIDE_SPEED && change < GLIDE_RATE * speed * elapsedSeconds;
      const isFrozen = leapt && speed === 0 && this.source === 'estimated' && this.unseenSeconds < FREEZE_SECONDS;
      this.leapt = hasJumped || isGliding || isFrozen;
      this.velocity.copy(_velocity);
    }
  }

  /** For a new session, whose estimates continue nothing. */
  forget(): void {
    this.tracked = false;
    this.unseenSeconds = Number.MAX_VALUE;
  }
}

import { Quaternion, Vector3 } from 'three';

/** A headset that cannot see something estimates its position from inertia, which is good for about this long. */
const ESTIMATE_SECONDS = 1.2;
/** A position that comes back this far from where the estimate was heading has leapt. */
const LEAP_METRES = 0.03;

/** What the headset said of a pose on one frame. */
export type PoseSource = 'seen' | 'estimated' | 'missing';

const _expected = new Vector3();

/** A pose in the play space. When tracking is lost it stays where it last was. */
export class TrackedPose {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  source: PoseSource = 'missing';
  /** Whether the pose can be played with: it is seen, or has not been estimated for long. */
  tracked = false;
  /** Whether it was found again on this frame, away from where it was taken to be. That is no motion of the player's. */
  leapt = false;
  private readonly velocity = new Vector3();
  private readonly estimateSeconds: number;
  private unseenSeconds = Number.MAX_VALUE;

  constructor(estimateSeconds = ESTIMATE_SECONDS) {
    this.estimateSeconds = estimateSeconds;
  }

  read(pose: XRPose | null | undefined, liftMetres: number, elapsedSeconds: number): void {
    const { source, tracked } = this;
    this.source = !pose ? 'missing' : pose.emulatedPosition ? 'estimated' : 'seen';
    this.unseenSeconds = this.source === 'seen' ? 0 : this.unseenSeconds + elapsedSeconds;
    this.tracked = !!pose && this.unseenSeconds <= this.estimateSeconds;
    this.leapt = false;
    if (!pose || !this.tracked) return;

    const { position, orientation } = pose.transform;
    _expected.copy(this.position).addScaledVector(this.velocity, elapsedSeconds);
    this.velocity.copy(this.position);
    this.position.set(position.x, position.y + liftMetres, position.z);
    this.rotation.set(orientation.x, orientation.y, orientation.z, orientation.w);
    this.leapt = !tracked || (this.source !== source && this.position.distanceTo(_expected) > LEAP_METRES);
    const isMoving = !this.leapt && elapsedSeconds > 0;
    this.velocity.sub(this.position).multiplyScalar(isMoving ? -1 / elapsedSeconds : 0);
  }

  /** For a new session, whose estimates continue nothing. */
  forget(): void {
    this.tracked = false;
    this.unseenSeconds = Number.MAX_VALUE;
  }
}

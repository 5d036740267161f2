import { Quaternion, Vector3 } from 'three';

/** A pose in the play space. When tracking is lost it stays where it was last seen. */
export class TrackedPose {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  tracked = false;

  read(pose: XRPose | null | undefined, liftMetres = 0): void {
    // An emulated position is the headset's guess, and leaps when the cameras find the real one again.
    this.tracked = !!pose && !pose.emulatedPosition;
    if (!pose || !this.tracked) return;
    const { position, orientation } = pose.transform;
    this.position.set(position.x, position.y + liftMetres, position.z);
    this.rotation.set(orientation.x, orientation.y, orientation.z, orientation.w);
  }
}

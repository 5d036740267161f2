import { Matrix4, Quaternion, Vector3 } from 'three';

export const MAX_SAMPLES = 64;
/** A blade may turn 60 degrees in a frame. Samples this far apart make that an arc rather than a chord. */
const RADIANS_PER_SAMPLE = 0.1;
const MAX_SAMPLES_PER_FRAME = 12;
/** A fist that has gone further than this in a frame was put there, by a blink or a snap turn, and not swung. */
const JUMP_METRES = 1.2;
/** A trail runs in from the tip, to the hilt at most. */
const MAX_WIDTH_METRES = 0.8;
const HILT_METRES = 0.12;

export interface Sample {
  readonly base: Vector3;
  readonly tip: Vector3;
  seconds: number;
  heavy: boolean;
  /** How far the tip has come in this stroke. */
  sweptMetres: number;
  /** Whether it is the first of its stroke, and so not joined to the one before. */
  opens: boolean;
}

const _fist = new Vector3();
const _turn = new Quaternion();
const _lastFist = new Vector3();
const _lastTurn = new Quaternion();
const _betweenFist = new Vector3();
const _betweenTurn = new Quaternion();
const _blade = new Vector3();

/** Where one edge has lately been. */
export class Trail {
  /** How many samples it has ever taken. */
  taken = 0;
  private readonly ring = Array.from(
    { length: MAX_SAMPLES },
    (): Sample => ({ base: new Vector3(), tip: new Vector3(), seconds: 0, heavy: false, sweptMetres: 0, opens: true }),
  );
  private readonly lastFrame = new Matrix4().setPosition(Number.POSITIVE_INFINITY, 0, 0);
  private lastSeconds = 0;
  private wasCutting = false;

  sample(index: number): Sample {
    return this.ring[index % MAX_SAMPLES];
  }

  /** Call it on every frame, so that a stroke's trail starts where the blade was just before it could hurt. */
  follow(frame: Matrix4, reachMetres: number, cutting: boolean, heavy: boolean, seconds: number): void {
    const joined =
      cutting &&
      _fist.setFromMatrixPosition(frame).distanceTo(_lastFist.setFromMatrixPosition(this.lastFrame)) < JUMP_METRES;
    if (joined) this.sweepTo(frame, reachMetres, heavy, seconds);
    this.wasCutting = joined;
    this.lastFrame.copy(frame);
    this.lastSeconds = seconds;
  }

  /** From `lastFist` to `fist`. */
  private sweepTo(frame: Matrix4, reachMetres: number, heavy: boolean, seconds: number): void {
    _turn.setFromRotationMatrix(frame);
    _lastTurn.setFromRotationMatrix(this.lastFrame);
    const steps = Math.min(Math.ceil(_turn.angleTo(_lastTurn) / RADIANS_PER_SAMPLE) || 1, MAX_SAMPLES_PER_FRAME);
    const baseMetres = Math.max(HILT_METRES, reachMetres - MAX_WIDTH_METRES);
    for (let step = this.wasCutting ? 1 : 0; step <= steps; step++) {
      const fraction = step / steps;
      _betweenFist.lerpVectors(_lastFist, _fist, fraction);
      _blade.set(0, 0, -1).applyQuaternion(_betweenTurn.slerpQuaternions(_lastTurn, _turn, fraction));
      const sample = this.sample(this.taken++);
      sample.base.copy(_betweenFist).addScaledVector(_blade, baseMetres);
      sample.tip.copy(_betweenFist).addScaledVector(_blade, reachMetres);
      sample.seconds = this.lastSeconds + (seconds - this.lastSeconds) * fraction;
      sample.heavy = heavy;
      sample.opens = step === 0;
      const before = this.sample(this.taken + MAX_SAMPLES - 2);
      sample.sweptMetres = sample.opens ? 0 : before.sweptMetres + before.tip.distanceTo(sample.tip);
    }
  }
}

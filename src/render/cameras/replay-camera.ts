import type { PerspectiveCamera } from 'three';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { DEGREE, wrapAngle } from '../../sim/math/trig.ts';
import { addScaled, copy, heading, length, mix, scale, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';
import { easeFraction } from '../easing.ts';
import { narrowness, orbitFieldDegrees, setLens } from './lens.ts';
import { SpringArm } from './spring-arm.ts';

const PITCH = { min: -85 * DEGREE, max: 30 * DEGREE };
const ZOOM = { min: 0.25, max: 5 };
const FOLLOW_PER_SECOND = 6;
const NARROW_ARM = 1.35;
/** A free camera cannot be taken so far off that the arena is lost. */
const FARTHEST_METRES = 80;

interface Subject {
  readonly isFree: boolean;
  readonly focus: Vec3;
  readonly metres: number;
}

const _direction = vec3();
const _end = vec3();

/** Circles a point, which keeps up with a subject or is moved by hand. */
export class ReplayCamera {
  /** The first two fighters start on the Z axis, so it starts side on to them. */
  yaw = 90 * DEGREE;
  pitch = -20 * DEGREE;
  zoom = 1;
  /** How far up the picture the point is put, from 0 in its middle to 1 at its top. */
  lift = 0.08;
  private readonly focus = vec3();
  private readonly arm = new SpringArm();
  private metres = 0;
  private cutting = true;

  cut(): void {
    this.cutting = true;
    this.arm.reset();
  }

  turn(rightRadians: number, upRadians: number): void {
    this.yaw = wrapAngle(this.yaw - rightRadians);
    this.pitch = clamp(this.pitch + upRadians, PITCH.min, PITCH.max);
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, ZOOM.min, ZOOM.max);
  }

  /** Moves the point over the level and straight up, by fractions of the camera's distance from it. */
  slide(right: number, forward: number, up: number): void {
    const { focus, yaw } = this;
    const metres = this.metres * this.zoom;
    addScaled(focus, focus, heading(_direction, yaw), forward * metres);
    addScaled(focus, focus, heading(_direction, yaw - Math.PI / 2), right * metres).y += up * metres;
    if (length(focus) > FARTHEST_METRES) scale(focus, focus, FARTHEST_METRES / length(focus));
  }

  aim(camera: PerspectiveCamera, world: World, subject: Subject, elapsedSeconds: number): void {
    const { focus } = this;
    if (!subject.isFree || this.cutting) {
      const fraction = this.cutting ? 1 : easeFraction(FOLLOW_PER_SECOND, elapsedSeconds);
      mix(focus, focus, subject.focus, fraction);
      this.metres = lerp(this.metres, subject.metres, fraction);
    }
    this.cutting = false;
    const backMetres = this.metres * this.zoom * lerp(1, NARROW_ARM, narrowness(camera.aspect));
    addScaled(_end, focus, heading(_direction, this.yaw, this.pitch), -backMetres);
    if (subject.isFree) copy(camera.position, _end);
    else this.arm.reach(camera.position, terrainOf(world), focus, _end, elapsedSeconds);
    const degrees = orbitFieldDegrees(camera.aspect);
    setLens(camera, degrees, 0);
    camera.rotation.set(this.pitch - Math.atan(this.lift * Math.tan((degrees * DEGREE) / 2)), this.yaw, 0, 'YXZ');
    camera.updateMatrixWorld();
  }
}

import { type Matrix4, Quaternion, Vector3 } from 'three';
import type { SpringChain } from '../models/model.ts';
import { trunkBone } from './skeleton.ts';

const SPRING = 170;
const DAMPING = 15;
/** The spring is stable only in steps shorter than this. */
const MAX_STEP_SECONDS = 1 / 30;
const MAX_WIND_SPEED = 11;
/** The spring is too slow to show that its goal moves only this often. */
const AIM_SECONDS = 0.025;

const ONE = new Vector3(1, 1, 1);
const _parentTurn = new Quaternion();
const _undoParent = new Quaternion();
const _turn = new Quaternion();
const _pivot = new Vector3();
const _wind = new Vector3();
const _rest = new Vector3();
const _outward = new Vector3();
const _scratch = new Vector3();

interface Link {
  /** In the parent's frame. */
  readonly restDirection: Vector3;
  readonly metres: number;
  readonly goal: Vector3;
  readonly direction: Vector3;
  readonly rate: Vector3;
}

/** Swings one spring bone: each link is a direction on a spring, which cannot stretch or blow up at any speed. */
export class Sway {
  private readonly springBone: SpringChain;
  private readonly links: Link[];
  private readonly lastPivot = new Vector3();
  private settled = false;
  private seconds: number;
  private sinceAimSeconds = 0;

  /** `phase` keeps a crowd's capes from fluttering in step. */
  constructor(springBone: SpringChain, phase: number) {
    this.springBone = springBone;
    this.seconds = phase;
    this.links = springBone.joints.slice(1).map((joint, index) => {
      const along = new Vector3().subVectors(joint, springBone.joints[index]);
      return {
        metres: along.length(),
        restDirection: along.normalize(),
        goal: new Vector3(),
        direction: new Vector3(),
        rate: new Vector3(),
      };
    });
  }

  /** Forgets its motion, for when the body has been put somewhere new. */
  reset(): void {
    this.settled = false;
  }

  /** Writes a matrix for each link from `first` on, and returns the index after the last. */
  place(bones: Matrix4[], first: number, elapsedSeconds: number): number {
    const { parent, joints } = this.springBone;
    const step = Math.min(elapsedSeconds, MAX_STEP_SECONDS);
    const kept = Math.exp(-DAMPING * step);
    this.seconds += step;
    this.sinceAimSeconds += elapsedSeconds;
    _parentTurn.setFromRotationMatrix(bones[trunkBone(parent)]);
    _pivot.copy(joints[0]).applyMatrix4(bones[trunkBone(parent)]);
    if (!this.settled || this.sinceAimSeconds >= AIM_SECONDS) this.aim();

    for (let index = 0; index < this.links.length; index++) {
      const { restDirection, metres, goal, direction, rate } = this.links[index];
      if (!this.settled) {
        direction.copy(goal);
        rate.set(0, 0, 0);
      }
      const pull = (SPRING * step) / (1 + index * 0.35);
      rate.addScaledVector(_scratch.subVectors(goal, direction), pull).multiplyScalar(kept);
      direction.addScaledVector(rate, step).normalize();

      _turn.setFromUnitVectors(_rest.copy(restDirection).applyQuaternion(_parentTurn), direction).multiply(_parentTurn);
      _scratch.copy(joints[index]).applyQuaternion(_turn).negate().add(_pivot);
      bones[first + index].compose(_scratch, _turn, ONE);
      _pivot.addScaledVector(direction, metres);
    }
    this.settled = true;
    return first + this.links.length;
  }

  /** Finds the way that each link would hang in the wind of the body's motion. */
  private aim(): void {
    const { stiffness, drag, side } = this.springBone;
    _wind.set(0, 0, 0);
    if (this.settled) _wind.subVectors(this.lastPivot, _pivot).divideScalar(this.sinceAimSeconds);
    const flutter = 0.025 * _wind.clampLength(0, MAX_WIND_SPEED).length();
    this.lastPivot.copy(_pivot);
    this.sinceAimSeconds = 0;
    _undoParent.copy(_parentTurn).invert();
    _outward.set(0, 1, side).applyQuaternion(_parentTurn);

    for (let index = 0; index < this.links.length; index++) {
      const { restDirection, goal } = this.links[index];
      _rest.copy(restDirection).applyQuaternion(_parentTurn);
      goal.set(0, -1, 0).lerp(_rest, stiffness).addScaledVector(_wind, drag);
      goal.x += Math.sin(this.seconds * 2.3 - index) * 0.05;
      const ripple = Math.sin(this.seconds * 3 - index) * 0.05 + Math.sin(this.seconds * 17 - index * 1.7) * flutter;
      goal.addScaledVector(_outward, ripple);
      // It may not swing further into the body than it hangs at rest.
      goal.normalize().applyQuaternion(_undoParent);
      goal.z = side * Math.max(side * goal.z, Math.min(side * restDirection.z, 0.12));
      goal.normalize().applyQuaternion(_parentTurn);
    }
  }
}

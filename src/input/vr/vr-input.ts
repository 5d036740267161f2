import type { Headset } from '../../../xr/headset.ts';
import { mainSideIn, type Settings } from '../../settings/settings.ts';
import { type Intent, otherSide, SIDES, type Side, type Tracker, trackingShape } from '../../sim/intent.ts';
import { copyQuat, facingOf } from '../../sim/math/quat.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { copy, type Vec3 } from '../../sim/math/vec3.ts';
import { TrackingSampler } from '../../sim/swing/tracking-sampler.ts';
import { AbsentHand } from './absent-hand.ts';
import { Gestures } from './gestures.ts';
import { tiltGrip } from './grip-angle.ts';
import { Handset } from './handset.ts';
import { seatedHeadMetres } from './stature.ts';
import { steerByStick } from './steering.ts';
import { Turning } from './turning.ts';

/** After a tracking jump, poses are withheld for long enough that at least one tick sees the gap at any frame rate. */
const GAP_SECONDS = 0.06;
/** A grip that jumps in mid-swing is withheld only until one tick has seen the gap. */
const LEAP_SECONDS = 0.01;

function copyTracker(out: Tracker, from: Tracker, trusted: boolean): void {
  copy(out.position, from.position);
  copyQuat(out.rotation, from.rotation);
  out.tracked = from.tracked && trusted;
}

/** Turns a headset's frames into an intent for each tick. */
export class VrInput {
  /** Of the play space in the arena. */
  yaw = 0;
  readonly handset: Handset;
  /** By `Side`, in the play space: the real grips at the angle that the player holds things, or in place of one that is not used, an idle hand. */
  readonly grips: readonly Tracker[] = trackingShape.create().grips;
  /** By `Side`, whether the hand holds a weapon. */
  readonly armed = [false, false];
  private readonly headset: Headset;
  private readonly tracking = trackingShape.create();
  private readonly sampler = new TrackingSampler();
  private readonly buttons = new Gestures();
  private readonly turning = new Turning();
  private readonly absentHand = new AbsentHand();
  /** The way that is up on the stick, in the play space. */
  private steeringFacing = 0;
  private seconds = 0;
  private gapEndSeconds = 0;
  /** By `Side`. */
  private readonly leapEndSeconds = [0, 0];
  private enabled = false;

  constructor(headset: Headset) {
    this.headset = headset;
    this.handset = new Handset(headset);
  }

  /** In the play space. */
  get headPose(): Tracker {
    return this.headset.head;
  }

  /** In the play space. */
  get head(): Vec3 {
    return this.headset.head.position;
  }

  /** The way that the head faces in the arena. */
  get viewYaw(): number {
    return wrapAngle(this.yaw + facingOf(this.headset.head.rotation));
  }

  /** The way that is up on the stick, in the arena. */
  get steeringYaw(): number {
    return this.yaw + this.steeringFacing;
  }

  /** How fast a smooth turn is sweeping the view round, from 0 to 1. */
  get sweep(): number {
    return this.turning.sweep;
  }

  /** Turns the play space until the head, wherever it points in the room, faces along `viewYaw`. */
  face(viewYaw: number): void {
    this.yaw = wrapAngle(viewYaw - facingOf(this.headset.head.rotation));
  }

  /** Tells the simulation that the next poses do not continue the last, so the change is neither a step nor a swing. */
  breakTracking(): void {
    this.gapEndSeconds = this.seconds + GAP_SECONDS;
  }

  /** While not `enabled` the fighter still has the player's head, but no hands, sticks or buttons. */
  read(settings: Readonly<Settings>, enabled: boolean, onStage: boolean, elapsedSeconds: number): void {
    const { handset } = this;
    handset.read(settings, onStage, elapsedSeconds);
    this.track(settings, enabled, elapsedSeconds);
    const ray = settings.steering === 'hand' ? handset.off?.ray : null;
    this.steeringFacing = facingOf((ray?.tracked ? ray : this.headset.head).rotation);

    const turned = this.turning.update(handset.turnTilt, settings, enabled, elapsedSeconds);
    if (enabled) {
      this.yaw = wrapAngle(this.yaw + turned);
      this.buttons.read(handset, elapsedSeconds);
    } else if (this.enabled) {
      this.buttons.clear();
    }
    this.enabled = enabled;
  }

  fillIntent(out: Intent, secondsAgo: number): void {
    const { right, up } = this.handset.move;
    const gain = this.enabled ? 1 : 0;
    out.vr = true;
    this.sampler.sample(out.tracking, this.seconds - secondsAgo);
    steerByStick(out.controls, right * gain, up * gain, this.steeringFacing);
    out.controls.yaw = this.yaw;
    out.controls.pitch = 0;
    out.controls.buttons = this.buttons.sample();
  }

  private track(settings: Readonly<Settings>, enabled: boolean, elapsedSeconds: number): void {
    const { tracking, grips, absentHand } = this;
    const { head } = this.headset;
    if (head.leapt) this.breakTracking();
    const continuous = this.seconds >= this.gapEndSeconds;
    this.seconds += elapsedSeconds;
    copyTracker(tracking.head, head, continuous);
    if (settings.seated) tracking.head.position.y = seatedHeadMetres(head.position.y);
    for (const side of SIDES) {
      const absent = settings.oneHanded && side === otherSide(mainSideIn(settings));
      if (absent) {
        absentHand.hang(head, side, elapsedSeconds);
        copyTracker(grips[side], absentHand, true);
      } else {
        this.readGrip(settings, side);
      }
      // A hand that nobody moves must not strike, block or take hold of a haft.
      const trusted = continuous && enabled && !absent && this.seconds >= this.leapEndSeconds[side];
      copyTracker(tracking.grips[side], grips[side], trusted);
      tracking.squeezed[side] = enabled && !absent && this.handset.controllers[side].isHeld('squeeze');
    }
    tracking.reach = settings.reach;
    this.sampler.push(this.seconds, tracking);
  }

  private readGrip(settings: Readonly<Settings>, side: Side): void {
    const { grip } = this.handset.controllers[side];
    copyTracker(this.grips[side], grip, true);
    tiltGrip(this.grips[side].rotation, grip.rotation, settings, side, this.armed[side]);
    if (grip.leapt) this.leapEndSeconds[side] = this.seconds + LEAP_SECONDS;
  }
}

import type { ButtonName, Controller } from '../../../xr/controller.ts';
import type { Headset } from '../../../xr/headset.ts';
import { TrackingSampler } from '../../host/tracking-sampler.ts';
import { Button, type Intent, LEFT, RIGHT, type Tracker, trackingShape } from '../../sim/intent.ts';
import { copyQuat, facingOf } from '../../sim/math/quat.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { copy, type Vec3 } from '../../sim/math/vec3.ts';
import type { ControlHelp, RoomKeys } from '../../ui/controls-help.ts';
import { ButtonLatch } from '../button-latch.ts';
import { SnapTurn } from './snap-turn.ts';
import { steerByStick } from './steering.ts';

export const VR_CONTROLS: readonly ControlHelp[] = [
  { action: 'Strike', how: 'Swing your arm' },
  { action: 'Heavy', how: 'Draw back, then swing wide' },
  { action: 'Block', how: 'Shield or blade in the way' },
  { action: 'Parry', how: 'Strike their blade' },
  { action: 'Move, turn', how: 'Left stick, right stick' },
  { action: 'Jump, dash', how: 'A, B' },
  { action: 'Menu', how: 'Y' },
];

/** Not the left stick, which is pushed hard enough to click by accident. */
export const VR_ROOM_KEYS: RoomKeys = { ready: 'Click the right stick', menu: 'Y' };

/** After poses have leapt, they are withheld for long enough that at least one tick sees the gap at any frame rate. */
const GAP_SECONDS = 0.06;

function copyTracker(out: Tracker, from: Tracker, trusted: boolean): void {
  copy(out.position, from.position);
  copyQuat(out.rotation, from.rotation);
  out.tracked = from.tracked && trusted;
}

/** Turns a headset's frames into an intent for each tick. */
export class VrInput {
  /** Of the play space in the arena. */
  yaw = 0;
  private readonly headset: Headset;
  private readonly tracking = trackingShape.create();
  private readonly sampler = new TrackingSampler();
  private readonly buttons = new ButtonLatch();
  private readonly snapTurn = new SnapTurn();
  private seconds = 0;
  private gapEndSeconds = 0;
  private enabled = false;

  constructor(headset: Headset) {
    this.headset = headset;
  }

  /** In the play space. */
  get head(): Vec3 {
    return this.headset.head.position;
  }

  /** The way that the head faces in the arena. */
  get viewYaw(): number {
    return wrapAngle(this.yaw + facingOf(this.headset.head.rotation));
  }

  /** Turns the play space until the head, wherever it points in the room, faces along `viewYaw`. */
  face(viewYaw: number): void {
    this.yaw = wrapAngle(viewYaw - facingOf(this.headset.head.rotation));
  }

  /** Tells the simulation that the poses from here on do not continue those before: they are no step and no swing. */
  breakTracking(): void {
    this.gapEndSeconds = this.seconds + GAP_SECONDS;
  }

  /** While not `enabled` the fighter still has the player's head, but no hands, sticks or buttons. */
  read(elapsedSeconds: number, enabled: boolean): void {
    const { head, left, right } = this.headset;
    const continuous = this.seconds >= this.gapEndSeconds;
    this.seconds += elapsedSeconds;
    copyTracker(this.tracking.head, head, continuous);
    copyTracker(this.tracking.grips[LEFT], left.grip, continuous && enabled);
    copyTracker(this.tracking.grips[RIGHT], right.grip, continuous && enabled);
    this.sampler.push(this.seconds, this.tracking);

    const snap = this.snapTurn.update(right.stick.x);
    if (enabled) {
      this.yaw = wrapAngle(this.yaw + snap);
      this.latch(right, 'lower', Button.jump);
      this.latch(right, 'upper', Button.dash);
    } else if (this.enabled) {
      this.buttons.clear();
    }
    this.enabled = enabled;
  }

  fillIntent(out: Intent, secondsAgo: number): void {
    const { head, left } = this.headset;
    const gain = this.enabled ? 1 : 0;
    out.vr = true;
    this.sampler.sample(out.tracking, this.seconds - secondsAgo);
    steerByStick(out.controls, left.stick.x * gain, left.stick.y * gain, facingOf(head.rotation));
    out.controls.yaw = this.yaw;
    out.controls.pitch = 0;
    out.controls.buttons = this.buttons.sample();
  }

  private latch(controller: Controller, name: ButtonName, button: number): void {
    if (controller.wasPressed(name)) this.buttons.press(name, button);
    else if (!controller.isHeld(name)) this.buttons.release(name);
  }
}

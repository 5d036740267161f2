import type { XRControllerGamepadState } from '@pmndrs/xr/internals';
import { Vector2 } from 'three';
import { TrackedPose } from './tracked-pose.ts';
import { Vibrator } from './vibrator.ts';

/** As our controller profile names them. `lower` is A or X, and `upper` is B or Y. */
const BUTTON_NAMES = ['trigger', 'squeeze', 'stick', 'lower', 'upper'] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

const bitOf = (button: ButtonName): number => 1 << BUTTON_NAMES.indexOf(button);

/** Whatever is in one hand. It outlives the controllers themselves, which come and go as they sleep and wake. */
export class Controller {
  readonly grip = new TrackedPose();
  readonly ray = new TrackedPose();
  /** To the right, and away from the player. */
  readonly stick = new Vector2();
  readonly vibrator = new Vibrator((strength, ms) => this.pulse(strength, ms));
  private source: XRInputSource | null = null;
  private gamepad: XRControllerGamepadState | null = null;
  private held = 0;
  private heldBefore = 0;

  get connected(): boolean {
    return this.source !== null;
  }

  /** `gamepad` is null until the controller's profile has loaded. Poses need not wait for that. */
  connect(source: XRInputSource | null, gamepad: XRControllerGamepadState | null): void {
    this.source = source;
    this.gamepad = gamepad;
  }

  isHeld(button: ButtonName): boolean {
    return (this.held & bitOf(button)) !== 0;
  }

  /** Whether it went down on this frame. */
  wasPressed(button: ButtonName): boolean {
    return (this.held & ~this.heldBefore & bitOf(button)) !== 0;
  }

  read(frame: XRFrame, space: XRReferenceSpace, liftMetres: number, focused: boolean): void {
    const source = focused ? this.source : null;
    const gamepad = focused ? this.gamepad : null;
    this.grip.read(source?.gripSpace && frame.getPose(source.gripSpace, space), liftMetres);
    this.ray.read(source && frame.getPose(source.targetRaySpace, space), liftMetres);
    this.stick.set(gamepad?.stick?.xAxis ?? 0, -(gamepad?.stick?.yAxis ?? 0));
    this.heldBefore = this.held;
    this.held = 0;
    for (const button of BUTTON_NAMES) if (gamepad?.[button]?.state === 'pressed') this.held |= bitOf(button);
  }

  private pulse(strength: number, ms: number): void {
    // A controller that falls asleep in mid-pulse rejects, and there is nothing to be done about it.
    this.source?.gamepad?.hapticActuators?.[0]?.pulse(strength, ms).catch(() => {});
  }
}

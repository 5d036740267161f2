import { type ButtonName, type ControllerKind, Controls, type Job, kindOf } from './controls.ts';
import { TrackedPose } from './tracked-pose.ts';
import { Vibrator } from './vibrator.ts';

/** Whatever is in one hand. It outlives the controllers themselves, which come and go as they sleep and wake. */
export class Controller {
  readonly grip = new TrackedPose();
  /** Pointing needs only the rotation, which is known for as long as there is a pose at all. */
  readonly ray = new TrackedPose(Number.POSITIVE_INFINITY);
  readonly vibrator = new Vibrator((strength, ms) => this.pulse(strength, ms));
  /** Null while the hand holds nothing that can be played with. */
  kind: ControllerKind | null = null;
  job: Job = 'both';
  private readonly controls = new Controls();
  private heldBefore = { ...this.controls.held };
  private gamepad: Gamepad | null = null;

  get connected(): boolean {
    return this.kind !== null;
  }

  /** To the right, and away from the player. */
  get stick(): Controls['stick'] {
    return this.controls.stick;
  }

  isHeld(button: ButtonName): boolean {
    return this.controls.held[button];
  }

  /** Whether it went down on this frame. */
  wasPressed(button: ButtonName): boolean {
    return this.isHeld(button) && !this.heldBefore[button];
  }

  connect(source: XRInputSource | undefined): void {
    this.kind = source ? kindOf(source) : null;
    this.gamepad = (this.kind && source?.gamepad) || null;
  }

  /** Without the focus, the buttons are the system's. */
  readControls(focused: boolean): void {
    const { gamepad, kind, controls } = this;
    this.heldBefore = { ...controls.held };
    if (focused && gamepad && kind) controls.read(gamepad, kind, this.job);
    else controls.clear();
  }

  /** A Quest's browser has `hapticActuators`, and Chromium on a PC has only `vibrationActuator`. */
  private pulse(strength: number, ms: number): void {
    const { gamepad } = this;
    const effect = { duration: ms, strongMagnitude: strength, weakMagnitude: strength };
    const played =
      gamepad?.hapticActuators?.[0]?.pulse(strength, ms) ??
      gamepad?.vibrationActuator?.playEffect('dual-rumble', effect);
    // A controller that falls asleep in mid-pulse rejects, and there is nothing to be done about it.
    played?.catch(() => {});
  }
}

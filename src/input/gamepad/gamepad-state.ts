// One gamepad's buttons and sticks, each measured from its resting value.
import { PAD_BUTTONS } from '../../settings/bindings/gamepad.ts';
import { tiltOf } from '../sticks.ts';

/** The gap between these keeps a trigger that rests half way from pressing over and over. */
const PRESSED_VALUE = 0.4;
const RELEASED_VALUE = 0.25;
/** A stick shows that the pad has been picked up once it is tilted this far, and has travelled this far to get there. */
const STIRRED_TILT = 0.5;
const STIRRED_TRAVEL = 0.4;
/** On a pad that is in use, a stick counts once it has travelled further than its noise. */
const NOISE_TRAVEL = 0.1;

const TRIGGERS = [PAD_BUTTONS.indexOf('leftTrigger'), PAD_BUTTONS.indexOf('rightTrigger')];

/** Some pads give a button no value, and only say whether it is pressed. */
const pressureOf = (button: GamepadButton | undefined): number => button?.value || (button?.pressed ? 1 : 0);

class StickState {
  right = 0;
  up = 0;
  private readonly firstAxis: number;
  private readonly raw = { right: 0, up: 0 };
  /** Null once a thumb has moved it. */
  private rest: { right: number; up: number } | null = null;

  constructor(firstAxis: number) {
    this.firstAxis = firstAxis;
  }

  takeRest(gamepad: Gamepad): void {
    this.rest = { ...this.sample(gamepad) };
  }

  /** Returns whether it has just been pushed. */
  read(gamepad: Gamepad, isPadInUse: boolean): boolean {
    const wasTilted = tiltOf(this) > STIRRED_TILT;
    const raw = this.sample(gamepad);
    const isTilted = tiltOf(raw) > STIRRED_TILT;
    if (this.rest) {
      const travel = Math.hypot(raw.right - this.rest.right, raw.up - this.rest.up);
      if (isPadInUse ? travel > NOISE_TRAVEL : isTilted && travel > STIRRED_TRAVEL) this.rest = null;
      // A stick that was still under a thumb springs back to its true rest.
      else if (tiltOf(raw) < tiltOf(this.rest) - NOISE_TRAVEL) Object.assign(this.rest, raw);
    }
    this.right = this.rest ? 0 : raw.right;
    this.up = this.rest ? 0 : raw.up;
    return !this.rest && isTilted && !wasTilted;
  }

  private sample({ axes }: Gamepad): { right: number; up: number } {
    this.raw.right = axes[this.firstAxis] || 0;
    this.raw.up = -(axes[this.firstAxis + 1] || 0);
    return this.raw;
  }
}

export class GamepadState {
  readonly move = new StickState(0);
  readonly look = new StickState(2);
  /** A bit for each of `PAD_BUTTONS`. */
  held = 0;
  /** Whether, on this frame, a button went down or a stick was pushed. */
  wasUsed = false;
  private isInUse = false;
  private readonly restValues: number[];

  /** A browser exposes a pad only once a button is pressed, so only a trigger is assumed to rest in a pressed state. */
  constructor(gamepad: Gamepad) {
    this.restValues = PAD_BUTTONS.map((_, at) => (TRIGGERS.includes(at) ? pressureOf(gamepad.buttons[at]) : 0));
    this.move.takeRest(gamepad);
    this.look.takeRest(gamepad);
  }

  /** Takes its current values as the resting ones. */
  markIdle(gamepad: Gamepad): void {
    this.isInUse = false;
    for (let at = 0; at < PAD_BUTTONS.length; at++) this.restValues[at] = pressureOf(gamepad.buttons[at]);
    this.move.takeRest(gamepad);
    this.look.takeRest(gamepad);
  }

  read(gamepad: Gamepad): void {
    const { held: heldBefore, restValues } = this;
    this.held = 0;
    for (let at = 0; at < PAD_BUTTONS.length; at++) {
      const value = pressureOf(gamepad.buttons[at]);
      restValues[at] = Math.min(restValues[at], value);
      if (value - restValues[at] > (heldBefore & (1 << at) ? RELEASED_VALUE : PRESSED_VALUE)) this.held |= 1 << at;
    }
    const moved = this.move.read(gamepad, this.isInUse);
    const looked = this.look.read(gamepad, this.isInUse);
    this.wasUsed = (this.held & ~heldBefore) !== 0 || moved || looked;
    this.isInUse ||= this.wasUsed;
  }
}

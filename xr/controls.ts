// The sticks, pads and buttons of any controller with the `xr-standard` mapping, read as those of a Quest's Touch.
// https://www.w3.org/TR/webxr-gamepads-module-1/#xr-standard-gamepad-mapping
import { Vector2 } from 'three';

/**
 * What the thumb has to work with: a stick and two buttons (Touch), a stick, one button and a pad (Index), a stick and a
 * pad (Windows Mixed Reality), a pad alone (Vive wand), or a stick alone.
 */
export type ControllerKind = 'buttons' | 'buttonAndPad' | 'stickAndPad' | 'pad' | 'stick';

/** `lower` is A or X, `upper` is B or Y, and `stick` is a click of it. */
export type ButtonName = 'trigger' | 'squeeze' | 'stick' | 'lower' | 'upper';

/** A pad or a stick that is alone has to stand in for buttons, and how it can depends on its other work. */
export type Job = 'move' | 'turn' | 'both';

const BUTTON = { trigger: 0, squeeze: 1, pad: 2, stick: 3, lower: 4, upper: 5 } as const;
const AXIS = { pad: 0, stick: 2 } as const;

/** Within this of its centre, a press of a pad is a click. */
const PAD_CENTRE = 0.45;
/** A stick counts as a button beyond the first of these, until it is back within the second. */
const FLICK_TILT = { pressed: 0.7, released: 0.35 } as const;

type Zone = 'centre' | 'up' | 'down' | 'left' | 'right';

/** Null if there is no trigger, or nothing to walk with. */
export function kindOf({ gamepad, profiles }: XRInputSource): ControllerKind | null {
  if (gamepad?.mapping !== 'xr-standard' || gamepad.axes.length < 2) return null;
  if (gamepad.axes.length < 4) return 'pad';
  if (gamepad.buttons.length > BUTTON.upper) return 'buttons';
  // A missing pad keeps its places among the axes and the buttons, so only the profile can tell.
  if (!profiles.some((profile) => profile.includes('touchpad'))) return 'stick';
  return gamepad.buttons.length > BUTTON.lower ? 'buttonAndPad' : 'stickAndPad';
}

export const hasButtons = (kind: ControllerKind): boolean => kind !== 'pad' && kind !== 'stick';

const axesOf = ({ axes }: Gamepad, at: number): [right: number, up: number] => [axes[at] ?? 0, -(axes[at + 1] ?? 0)];

const isPressed = ({ buttons }: Gamepad, button: keyof typeof BUTTON): boolean =>
  buttons[BUTTON[button]]?.pressed === true;

function zoneOf([right, up]: readonly number[], centre: number): Zone {
  if (Math.hypot(right, up) < centre) return 'centre';
  if (Math.abs(right) > Math.abs(up)) return right > 0 ? 'right' : 'left';
  return up > 0 ? 'up' : 'down';
}

/** One controller's controls on one frame. */
export class Controls {
  /** To the right, and away from the player. */
  readonly stick = new Vector2();
  readonly held: Record<ButtonName, boolean> = {
    trigger: false,
    squeeze: false,
    stick: false,
    lower: false,
    upper: false,
  };
  /** Where the press or flick that is under way began. A thumb that slides from there presses nothing else. */
  private zone: Zone | null = null;

  clear(): void {
    this.set([0, 0], false, false, false);
    this.held.trigger = false;
    this.held.squeeze = false;
    this.zone = null;
  }

  read(gamepad: Gamepad, kind: ControllerKind, job: Job): void {
    const stick = axesOf(gamepad, AXIS.stick);
    const click = isPressed(gamepad, 'stick');
    const pad = axesOf(gamepad, AXIS.pad);
    const padIn = isPressed(gamepad, 'pad');
    this.held.trigger = isPressed(gamepad, 'trigger');
    this.held.squeeze = isPressed(gamepad, 'squeeze');
    switch (kind) {
      case 'buttons':
        this.set(stick, click, isPressed(gamepad, 'lower'), isPressed(gamepad, 'upper'));
        break;
      case 'buttonAndPad':
        this.set(stick, click, isPressed(gamepad, 'lower'), padIn);
        break;
      case 'stickAndPad':
        this.zone = padIn ? (this.zone ?? (pad[1] >= 0 ? 'up' : 'down')) : null;
        this.set(stick, click, this.zone === 'up', this.zone === 'down');
        break;
      case 'pad':
        this.zone = padIn ? (this.zone ?? zoneOf(pad, PAD_CENTRE)) : null;
        this.readPad(pad, job);
        break;
      case 'stick':
        this.readStick(stick, click, job);
    }
  }

  /** A touch walks, and a press anywhere but the centre only walks on. Turning takes a press, as on a D-pad. */
  private readPad(pad: readonly number[], job: Job): void {
    const { zone } = this;
    const click = zone === 'centre';
    if (job === 'turn') {
      this.set([Number(zone === 'right') - Number(zone === 'left'), 0], click, zone === 'up', zone === 'down');
    } else {
      this.set(click ? [0, 0] : pad, click && job === 'both', click && job === 'move', false);
    }
  }

  private readStick(stick: readonly number[], click: boolean, job: Job): void {
    if (job !== 'turn') {
      this.set(stick, click && job === 'both', click && job === 'move', false);
      return;
    }
    const zone = zoneOf(stick, this.zone ? FLICK_TILT.released : FLICK_TILT.pressed);
    this.zone = zone === 'centre' ? null : (this.zone ?? zone);
    const isFlicked = this.zone === 'up' || this.zone === 'down';
    this.set([isFlicked ? 0 : stick[0], 0], click, this.zone === 'up', this.zone === 'down');
  }

  private set([right, up]: readonly number[], stick: boolean, lower: boolean, upper: boolean): void {
    this.stick.set(right, up);
    Object.assign(this.held, { stick, lower, upper });
  }
}

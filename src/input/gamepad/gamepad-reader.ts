import { PAD_BUTTONS, type PadButton } from '../../ui/bindings/gamepad.ts';

/** The gap between these keeps a trigger that rests half way from pressing over and over. */
const PRESSED_VALUE = 0.4;
const RELEASED_VALUE = 0.25;
/** More than any stick drifts. */
const STIRRED_TILT = 0.5;

const bitOf = (button: PadButton): number => 1 << PAD_BUTTONS.indexOf(button);

const axisOf = (gamepad: Gamepad | null, index: number): number => gamepad?.axes[index] || 0;

function heldOn(gamepad: Gamepad | null, heldBefore: number): number {
  let held = 0;
  for (let index = 0; index < PAD_BUTTONS.length; index++) {
    const button = gamepad?.buttons[index];
    // Some pads give a button no value, and only say whether it is pressed.
    const value = button ? button.value || Number(button.pressed) : 0;
    if (value > (heldBefore & (1 << index) ? RELEASED_VALUE : PRESSED_VALUE)) held |= 1 << index;
  }
  return held;
}

function isTilted(gamepad: Gamepad | null): boolean {
  for (let axis = 0; axis < 4; axis++) if (Math.abs(axisOf(gamepad, axis)) > STIRRED_TILT) return true;
  return false;
}

const isUsable = (gamepad: Gamepad | null | undefined): gamepad is Gamepad =>
  gamepad?.connected === true && gamepad.mapping === 'standard';

const isInUse = (gamepad: Gamepad | null): boolean => heldOn(gamepad, 0) !== 0 || isTilted(gamepad);

/** Of all the gamepads that come and go, follows the one in the player's hands. */
export class GamepadReader {
  readonly move = { right: 0, up: 0 };
  readonly look = { right: 0, up: 0 };
  id = '';
  /** Whether, on this frame, a button went down or a stick left its middle. */
  stirred = false;
  /** Whether it was unplugged on this frame. */
  lost = false;
  private index: number | null = null;
  private held = 0;
  private heldBefore = 0;
  private tilted = false;

  isHeld(button: PadButton): boolean {
    return (this.held & bitOf(button)) !== 0;
  }

  wasPressed(button: PadButton): boolean {
    return (this.held & ~this.heldBefore & bitOf(button)) !== 0;
  }

  wasReleased(button: PadButton): boolean {
    return (~this.held & this.heldBefore & bitOf(button)) !== 0;
  }

  read(gamepads: readonly (Gamepad | null)[]): void {
    const known = this.index === null ? null : gamepads[this.index];
    let gamepad = isUsable(known) ? known : null;
    this.lost = this.index !== null && !gamepad;
    if (!isInUse(gamepad)) for (const other of gamepads) if (isUsable(other) && isInUse(other)) gamepad = other;
    this.index = gamepad ? gamepads.indexOf(gamepad) : null;
    this.id = gamepad?.id ?? '';

    this.heldBefore = this.held;
    this.held = heldOn(gamepad, this.heldBefore);
    const tilted = isTilted(gamepad);
    this.stirred = (this.held & ~this.heldBefore) !== 0 || (tilted && !this.tilted);
    this.tilted = tilted;
    this.move.right = axisOf(gamepad, 0);
    this.move.up = -axisOf(gamepad, 1);
    this.look.right = axisOf(gamepad, 2);
    this.look.up = -axisOf(gamepad, 3);
  }
}

const NO_GAMEPADS: readonly Gamepad[] = [];
let forbidden = false;

/** A page on plain HTTP may have no such function, and one in a frame may be forbidden to call it. */
export function listGamepads(): readonly (Gamepad | null)[] {
  try {
    return forbidden ? NO_GAMEPADS : navigator.getGamepads();
  } catch {
    forbidden = true;
    return NO_GAMEPADS;
  }
}

import { PAD_BUTTONS, type PadButton } from '../../settings/bindings/gamepad.ts';
import type { Stick } from '../sticks.ts';
import { GamepadState } from './gamepad-state.ts';

const CENTRED: Stick = { right: 0, up: 0 };

const bitOf = (button: PadButton): number => 1 << PAD_BUTTONS.indexOf(button);

const isUsable = (gamepad: Gamepad | null | undefined): gamepad is Gamepad =>
  gamepad?.connected === true && gamepad.mapping === 'standard';

const isStirred = (state: GamepadState | null): boolean => state?.wasUsed === true;

/** Of all the gamepads that come and go, follows the one in the player's hands. */
export class GamepadReader {
  move = CENTRED;
  look = CENTRED;
  id = '';
  /** Whether, on this frame, a button went down or a stick was pushed. */
  wasUsed = false;
  /** Whether it was unplugged on this frame. */
  lost = false;
  /** By the browser's index. */
  private readonly states: (GamepadState | null)[] = [];
  private followed: GamepadState | null = null;
  private held = 0;
  private heldBefore = 0;

  /** The player has switched to keys, mouse or touch. No gamepad counts until it is next moved. */
  markIdle(gamepads: readonly (Gamepad | null)[]): void {
    for (const [index, state] of this.states.entries()) {
      const gamepad = gamepads[index];
      if (gamepad) state?.markIdle(gamepad);
    }
  }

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
    const { states } = this;
    for (let index = 0; index < Math.max(gamepads.length, states.length); index++) {
      const gamepad = gamepads[index];
      states[index] = isUsable(gamepad) ? (states[index] ?? new GamepadState(gamepad)) : null;
      if (gamepad) states[index]?.read(gamepad);
    }
    this.lost = this.followed !== null && !states.includes(this.followed);
    if (this.lost) this.followed = null;
    if (!this.followed?.wasUsed && !this.followed?.held) this.followStirred(gamepads);

    const { followed } = this;
    this.heldBefore = this.held;
    this.held = followed?.held ?? 0;
    this.wasUsed = followed?.wasUsed ?? false;
    this.move = followed?.move ?? CENTRED;
    this.look = followed?.look ?? CENTRED;
  }

  private followStirred(gamepads: readonly (Gamepad | null)[]): void {
    const { states, followed } = this;
    const index = states.findIndex(isStirred);
    if (index < 0) return;
    const former = followed && gamepads[states.indexOf(followed)];
    if (former) followed.markIdle(former);
    this.followed = states[index];
    this.id = gamepads[index]?.id ?? '';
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

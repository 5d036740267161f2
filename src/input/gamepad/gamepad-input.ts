import { actionOf } from '../../settings/bindings/bindings.ts';
import { PAD_BUTTONS } from '../../settings/bindings/gamepad.ts';
import type { MenuCommand, NavigableMenu } from '../../ui/menu/menu.ts';
import { lookByStick, moveByStick } from '../sticks.ts';
import type { VirtualPad, VirtualPadHost } from '../virtual-pad.ts';
import type { GamepadReader } from './gamepad-reader.ts';

/** Beyond the widest dead zone. */
const MENU_TILT = 0.55;
const REPEAT_AFTER_SECONDS = 0.4;
const REPEAT_EVERY_SECONDS = 0.11;
const SCROLL_PIXELS_PER_SECOND = 700;

export interface GamepadHost extends VirtualPadHost {
  togglePause(): void;
  /** The dojo's step repeats for as long as it is held. */
  holdStep(held: boolean): void;
}

/** Plays the match with a gamepad, or navigates the menu while one is open. */
export class GamepadInput {
  private readonly gamepad: GamepadReader;
  private readonly pad: VirtualPad;
  private readonly host: GamepadHost;
  private direction: MenuCommand | null = null;
  private untilRepeatSeconds = 0;
  /** Whether the stick has gone from a screen that waits for a button to that screen's own items. */
  private hasLeftListener = false;

  constructor(gamepad: GamepadReader, pad: VirtualPad, host: GamepadHost) {
    this.gamepad = gamepad;
    this.pad = pad;
    this.host = host;
  }

  /** Only a fresh press counts, so the button that closes a menu does nothing in the match. */
  play(elapsedSeconds: number): void {
    const { gamepad, pad, host } = this;
    // Likewise, a stick that is still pushed when a menu opens does not move its focus.
    this.direction = this.pushedDirection();
    this.untilRepeatSeconds = Number.POSITIVE_INFINITY;
    moveByStick(pad, 'gamepad', gamepad.move, host.settings.padMoveDeadZone);
    const style = { speed: 'padSensitivity', deadTilt: host.settings.padLookDeadZone } as const;
    lookByStick(pad, gamepad.look, style, host.settings, elapsedSeconds);
    for (const button of PAD_BUTTONS) {
      const isPressed = gamepad.wasPressed(button);
      if (!isPressed && !gamepad.wasReleased(button)) continue;
      const action = actionOf(host.settings.gamepad, button, pad.hasBelt);
      if (!isPressed) pad.release(button);
      else if (action) pad.pressByThumb(button, action, host);
      if (action === 'step') host.holdStep(isPressed);
    }
    if (gamepad.wasPressed('start')) host.run('menu');
  }

  navigate(menu: NavigableMenu, elapsedSeconds: number): void {
    const { gamepad } = this;
    const listener = menu.screen?.listener;
    const listens = listener?.to === 'gamepad';
    const flicks = this.direction === null && Math.hypot(gamepad.move.right, gamepad.move.up) >= MENU_TILT;
    this.hasLeftListener = listens && (this.hasLeftListener || (flicks && this.pushedDirection() !== null));
    if (listens && !this.hasLeftListener) {
      this.direction = this.pushedDirection();
      this.untilRepeatSeconds = Number.POSITIVE_INFINITY;
      const button = PAD_BUTTONS.find((each) => gamepad.wasPressed(each));
      if (button) listener.take(button);
      return;
    }
    if (gamepad.wasPressed('start')) this.host.togglePause();
    else if (gamepad.wasPressed('south')) menu.navigate('confirm');
    else if (gamepad.wasPressed('east')) menu.navigate('back');
    else this.moveFocus(menu, elapsedSeconds);
    const { up } = gamepad.look;
    if (Math.abs(up) > this.host.settings.padLookDeadZone) menu.scroll(-up * SCROLL_PIXELS_PER_SECOND * elapsedSeconds);
  }

  private moveFocus(menu: NavigableMenu, elapsedSeconds: number): void {
    const direction = this.pushedDirection();
    const isNew = direction !== this.direction;
    this.direction = direction;
    this.untilRepeatSeconds -= elapsedSeconds;
    if (!direction || !(isNew || this.untilRepeatSeconds <= 0)) return;
    this.untilRepeatSeconds = isNew ? REPEAT_AFTER_SECONDS : REPEAT_EVERY_SECONDS;
    menu.navigate(direction);
  }

  private pushedDirection(): MenuCommand | null {
    const { gamepad } = this;
    const right = gamepad.move.right + Number(gamepad.isHeld('right')) - Number(gamepad.isHeld('left'));
    const up = gamepad.move.up + Number(gamepad.isHeld('up')) - Number(gamepad.isHeld('down'));
    if (Math.max(Math.abs(right), Math.abs(up)) < MENU_TILT) return null;
    if (Math.abs(right) > Math.abs(up)) return right > 0 ? 'right' : 'left';
    return up > 0 ? 'up' : 'down';
  }
}

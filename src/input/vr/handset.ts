import type { Controller } from '../../../xr/controller.ts';
import { hasButtons } from '../../../xr/controls.ts';
import type { Headset } from '../../../xr/headset.ts';
import type { Vibrator } from '../../../xr/vibrator.ts';
import { mainSideIn, readSettings, type Settings } from '../../settings/settings.ts';
import { LEFT, otherSide, RIGHT } from '../../sim/intent.ts';
import { type ControllerLayout, layoutOf } from './layout.ts';
import { LoneStick } from './lone-stick.ts';

/** A controller that has been gone this long is not just waking up. The other takes on its stick and its menu button. */
const GONE_SECONDS = 3;

const QUIET = { isIdle: false, play(): void {} };

/** The controllers by what they do, whichever hands the player has and uses. */
export class Handset {
  layout: ControllerLayout = layoutOf(readSettings({}), RIGHT, false);
  /** To the right, and away from the player. */
  readonly move = { right: 0, up: 0 };
  turnTilt = 0;
  /** Whether these were pressed on this frame. */
  menuPressed = false;
  clicked = false;
  /** The result of a click of the movement stick on this frame. With one hand there is none. */
  offClick: LoneStick['click'] = 'none';
  /** By `Side`. */
  readonly controllers: readonly Controller[];
  /** By `Side`. A controller that has been put aside stays quiet. */
  readonly vibrators: Pick<Vibrator, 'play' | 'isIdle'>[] = [QUIET, QUIET];
  private readonly loneStick = new LoneStick();
  private readonly offStick = new LoneStick();
  private aloneSeconds = 0;

  constructor({ left, right }: Pick<Headset, 'left' | 'right'>) {
    this.controllers = [left, right];
  }

  get main(): Controller {
    return this.controllers[this.layout.mainSide];
  }

  get off(): Controller | null {
    return this.layout.oneHanded ? null : this.controllers[otherSide(this.layout.mainSide)];
  }

  read(settings: Readonly<Settings>, onStage: boolean, elapsedSeconds: number): void {
    this.chooseLayout(settings, elapsedSeconds);
    const { main, off, loneStick } = this;
    this.vibrators[this.layout.mainSide] = main.vibrator;
    this.vibrators[otherSide(this.layout.mainSide)] = off?.vibrator ?? QUIET;
    this.offStick.tilt(off?.stick.x ?? 0, off?.stick.y ?? 0, false);
    this.offStick.press(off?.isHeld('stick') ?? false, elapsedSeconds);
    this.offClick = this.offStick.click;
    loneStick.tilt(main.stick.x, main.stick.y, onStage);
    loneStick.press(main.isHeld('stick'), elapsedSeconds);
    main.job = off ? 'turn' : 'both';
    if (off) {
      off.job = 'move';
      this.take(off, main);
    } else {
      this.take(loneStick.job === 'move' ? main : null, loneStick.job === 'turn' ? main : null);
    }
    // With no button to spare for the menu, it takes a hold of the stick.
    const menuHand = off && hasButtons(off.kind ?? 'buttons') ? off : null;
    this.menuPressed = menuHand ? menuHand.wasPressed('upper') : loneStick.click === 'hold';
    this.clicked = menuHand ? main.wasPressed('stick') : loneStick.click === 'tap';
  }

  private chooseLayout(settings: Readonly<Settings>, elapsedSeconds: number): void {
    const { connected } = this.controllers[LEFT];
    this.aloneSeconds = connected === this.controllers[RIGHT].connected ? 0 : this.aloneSeconds + elapsedSeconds;
    if (this.aloneSeconds > GONE_SECONDS) this.layout = layoutOf(settings, connected ? LEFT : RIGHT, true);
    else this.layout = layoutOf(settings, mainSideIn(settings), settings.oneHanded);
  }

  private take(mover: Controller | null, turner: Controller | null): void {
    this.move.right = mover?.stick.x ?? 0;
    this.move.up = mover?.stick.y ?? 0;
    this.turnTilt = turner?.stick.x ?? 0;
  }
}

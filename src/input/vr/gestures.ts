import type { Controller } from '../../../xr/controller.ts';
import type { Action } from '../../settings/bindings/actions.ts';
import { actionOf, type Bindings } from '../../settings/bindings/bindings.ts';
import { GESTURES, type Gesture } from '../../settings/bindings/controllers.ts';
import { Button } from '../../sim/intent.ts';
import { ButtonLatch } from '../button-latch.ts';
import type { Handset } from './handset.ts';

/** A tap fires as the button comes up, so this is the latest that it can be. */
const TAP_SECONDS = 0.3;
/** A jump or a dash never waits. A hold that follows one takes longer, since thumbs linger on those. */
const LINGER_SECONDS = 0.45;
const PULLED_BACK_TILT = -0.5;

const bitOf = (action: Action | null): number => (action ? Button[action as keyof typeof Button] : 0);

/** One button of one controller, which may do one thing when tapped and another when held. */
class GestureButton {
  readonly hand: Gesture['hand'];
  private readonly holder: string;
  private readonly button: Gesture['button'];
  private readonly latch: ButtonLatch;
  /** The actions that the current press will fire if it ends as a tap or as a hold. */
  private ifTapped = 0;
  private ifHeld = 0;
  private untilHeldSeconds = 0;

  constructor(holder: string, latch: ButtonLatch) {
    this.hand = GESTURES[holder].hand;
    this.button = GESTURES[holder].button;
    this.holder = holder;
    this.latch = latch;
  }

  read(controller: Controller | null, { layout, move }: Handset, elapsedSeconds: number): void {
    const { latch, holder, button } = this;
    if (controller?.wasPressed(button)) {
      this.begin(layout.bindings, move.up < PULLED_BACK_TILT);
    } else if (controller?.isHeld(button)) {
      this.untilHeldSeconds -= elapsedSeconds;
      if (!this.ifHeld || this.untilHeldSeconds > 0) return;
      latch.press(holder, this.ifHeld);
      this.forget();
    } else {
      // A controller that goes to sleep does not count as a release.
      if (this.ifTapped && controller?.connected) latch.press(holder, this.ifTapped);
      latch.release(holder);
      this.forget();
    }
  }

  forget(): void {
    this.ifTapped = 0;
    this.ifHeld = 0;
  }

  private begin(bindings: Bindings, pulledBack: boolean): void {
    const back = pulledBack ? this.bitFor(bindings, 'back') : 0;
    const pressed = back || this.bitFor(bindings, 'press');
    this.ifHeld = back ? 0 : this.bitFor(bindings, 'hold');
    const waits = this.ifHeld !== 0 && pressed !== Button.jump && pressed !== Button.dash;
    this.ifTapped = waits ? pressed : 0;
    this.untilHeldSeconds = waits ? TAP_SECONDS : LINGER_SECONDS;
    if (pressed && !waits) this.latch.press(this.holder, pressed);
  }

  private bitFor(bindings: Bindings, wanted: Gesture['way']): number {
    for (const [input, { hand, button, way }] of Object.entries(GESTURES)) {
      if (hand === this.hand && button === this.button && way === wanted) return bitOf(actionOf(bindings, input));
    }
    return 0;
  }
}

/** Turns the controllers' buttons into an intent's, as the player has bound them. */
export class Gestures {
  private readonly latch = new ButtonLatch();
  private readonly buttons = Object.keys(GESTURES)
    .filter((input) => GESTURES[input].way === 'press')
    .map((input) => new GestureButton(input, this.latch));

  /** Only a press that begins here counts, so the trigger that closes a menu does nothing in the match. */
  read(handset: Handset, elapsedSeconds: number): void {
    for (const button of this.buttons) button.read(handset[button.hand], handset, elapsedSeconds);
  }

  clear(): void {
    this.latch.clear();
    for (const button of this.buttons) button.forget();
  }

  sample(): number {
    return this.latch.sample();
  }
}

import type { Phrase } from '../../../net/wire/protocol.ts';
import { Button, type Intent } from '../../../sim/intent.ts';

interface Wording {
  readonly label: string;
  /** For a gesture: how others read of it, and the button that a flat fighter holds in each half second of it. */
  readonly gesture?: { readonly text: string; readonly buttons: readonly number[] };
}

const { crouch, guard, jump } = Button;

export const WORDINGS: Record<Phrase, Wording> = {
  hello: { label: 'Hello!' },
  goodFight: { label: 'Good fight!' },
  niceOne: { label: 'Nice one!' },
  thanks: { label: 'Thanks!' },
  sorry: { label: 'Sorry!' },
  help: { label: 'Help!' },
  wait: { label: 'One moment' },
  again: { label: 'Again?' },
  kneel: { label: 'Kneel', gesture: { text: 'kneels', buttons: [crouch, crouch, crouch] } },
  salute: { label: 'Salute', gesture: { text: 'salutes', buttons: [guard, guard] } },
  cheer: { label: 'Cheer', gesture: { text: 'cheers', buttons: [jump, 0, jump] } },
};

const STEP_SECONDS = 0.5;
/** These are held by a setting, and not by a finger. */
const STANDING_BUTTONS = Button.lockOn | Button.strafe;

/** Plays a gesture through the player's own intent, so that all see it, and it can do nothing that a button cannot. */
export class GesturePlayer {
  private buttons: readonly number[] = [];
  private seconds = 0;

  start(phrase: Phrase): void {
    this.buttons = WORDINGS[phrase].gesture?.buttons ?? [];
    this.seconds = 0;
  }

  update(elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
  }

  /** Any input ends it. A VR player's body is their own to move. */
  applyTo({ vr, controls }: Intent): void {
    const isBusy = controls.moveRight !== 0 || controls.moveForward !== 0 || controls.buttons & ~STANDING_BUTTONS;
    if (vr || isBusy) this.buttons = [];
    controls.buttons |= this.buttons[Math.floor(this.seconds / STEP_SECONDS)] ?? 0;
  }
}

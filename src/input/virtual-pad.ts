import { type Action, BELT_ACTIONS, BELT_STAND_INS } from '../settings/bindings/actions.ts';
import type { Settings } from '../settings/settings.ts';
import { BELT_CHORDS, Button, type Intent, steerEightWays } from '../sim/intent.ts';
import { ButtonLatch } from './button-latch.ts';
import { Look } from './look.ts';

const STEERS = { forward: [0, 1], left: [-1, 0], back: [0, -1], right: [1, 0] } as const;

type Steer = keyof typeof STEERS;
type BeltAction = (typeof BELT_ACTIONS)[number];
type Held = Exclude<Extract<Action, keyof typeof Button>, 'lockOn'>;

/** An action that the page handles, and the simulation never sees. */
export type Command = Exclude<Action, Steer | Held | 'belt' | BeltAction> | 'menu';

export const isSteer = (action: string): action is Steer => action in STEERS;
const isBeltAction = (action: string): action is BeltAction => BELT_ACTIONS.some((each) => each === action);
const isHeld = (action: string): action is Held => action !== 'lockOn' && action in Button;

/** What keys, gamepads and thumbs ask of the page. */
export interface VirtualPadHost {
  readonly settings: Readonly<Settings>;
  run(command: Command): void;
}

/** What a flat player is doing, whatever they do it with. Keys, mouse, gamepad and thumbs all write here. */
export class VirtualPad {
  readonly buttons = new ButtonLatch();
  readonly look = new Look();
  lockOn = false;
  strafeLock = false;
  /** A thumb cannot be spared for holding a crouch, so touch toggles it. A jump or a dash ends it. */
  crouched = false;
  /** Whether the fighter has a belt, and what is holding its button, if anything. */
  hasBelt = false;
  beltHolder: string | null = null;
  /** The way that each key or stick is pushing. They add up, so opposite keys cancel. */
  private readonly pushes = new Map<string, { right: number; forward: number }>();

  steer(holder: string, right: number, forward: number): void {
    const push = this.pushes.get(holder);
    if (!push) {
      this.pushes.set(holder, { right, forward });
      return;
    }
    push.right = right;
    push.forward = forward;
  }

  /** Begins an action, which lasts until its holder is released. */
  press(holder: string, action: Action | 'menu', host: Pick<VirtualPadHost, 'run'>): void {
    const place = this.beltHolder === null || action === 'menu' ? -1 : BELT_STAND_INS.indexOf(action);
    if (place >= 0) {
      this.useBelt(place);
      return;
    }
    if (action === 'jump' || action === 'dash' || action === 'crouch') this.crouched = false;
    if (isSteer(action)) this.steer(holder, STEERS[action][0], STEERS[action][1]);
    else if (isHeld(action)) this.buttons.press(holder, Button[action]);
    else if (isBeltAction(action)) this.useBelt(BELT_ACTIONS.indexOf(action));
    else if (action === 'belt') this.beltHolder = holder;
    else host.run(action);
  }

  /** It is always a tap, so that the next place can follow while the key of this one is still down. */
  useBelt(place: number): void {
    this.buttons.press('belt', BELT_CHORDS[place]);
    this.buttons.release('belt');
  }

  pressByThumb(holder: string, action: Action | 'menu', host: Pick<VirtualPadHost, 'run'>): void {
    if (action === 'crouch') this.crouched = !this.crouched;
    else this.press(holder, action, host);
  }

  /** Lets go of whatever this key, stick or finger was holding. */
  release(holder: string): void {
    if (holder === this.beltHolder) this.beltHolder = null;
    this.pushes.delete(holder);
    this.buttons.release(holder);
  }

  releaseAll(): void {
    this.beltHolder = null;
    this.pushes.clear();
    this.buttons.clear();
    this.crouched = false;
  }

  fillIntent(out: Intent): void {
    const { controls } = out;
    const { firstPerson, yaw, pitch } = this.look;
    let right = 0;
    let forward = 0;
    for (const push of this.pushes.values()) {
      right += push.right;
      forward += push.forward;
    }
    if (firstPerson) {
      const tilt = Math.max(1, Math.hypot(right, forward));
      controls.moveRight = right / tilt;
      controls.moveForward = forward / tilt;
    } else {
      steerEightWays(controls, right, forward);
    }
    controls.yaw = yaw;
    controls.pitch = pitch;
    controls.buttons =
      this.buttons.sample() |
      (this.lockOn ? Button.lockOn : 0) |
      (this.crouched ? Button.crouch : 0) |
      (firstPerson || this.strafeLock ? Button.strafe : 0);
    out.vr = false;
  }
}

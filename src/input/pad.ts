import { Button, type Intent, steerEightWays } from '../sim/intent.ts';
import { ButtonLatch } from './button-latch.ts';
import { Look } from './look.ts';

/** What a flat player is doing, whatever they do it with. Keys, mouse and thumbs all write here. */
export class Pad {
  readonly buttons = new ButtonLatch();
  readonly look = new Look();
  lockOn = false;
  /** The way that each key or stick is pushing. They add up, so opposite keys cancel. */
  private readonly pushes = new Map<string, { right: number; forward: number }>();

  steer(holder: string, right: number, forward: number): void {
    this.pushes.set(holder, { right, forward });
  }

  /** Lets go of whatever this key, stick or finger was holding. */
  release(holder: string): void {
    this.pushes.delete(holder);
    this.buttons.release(holder);
  }

  releaseAll(): void {
    this.pushes.clear();
    this.buttons.clear();
  }

  fillIntent(out: Intent): void {
    let right = 0;
    let forward = 0;
    for (const push of this.pushes.values()) {
      right += push.right;
      forward += push.forward;
    }
    steerEightWays(out.controls, right, forward);
    out.controls.yaw = this.look.yaw;
    out.controls.pitch = this.look.pitch;
    out.controls.buttons = this.buttons.sample() | (this.lockOn ? Button.lockOn : 0);
    out.vr = false;
  }
}

// A step of Rapier's costs much the same however short it is. Nothing in the fight waits on these bodies, so they are
// stepped a few frames ahead of the picture, which glides after them.
import type { RigidBody } from '@dimforge/rapier3d-compat';
import { copyQuat, mixQuat, type Quat, quat } from '../../../sim/math/quat.ts';
import { copy, mix, type Vec3, vec3 } from '../../../sim/math/vec3.ts';

/** Three frames at 90 Hz, and a little to spare. After a longer frame than this, the bodies lose time. */
const LEAD_SECONDS = 0.035;
const SHORTEST_STEP_SECONDS = 0.01;

/** How far the picture has caught up with the bodies. */
export class Lead {
  steps = 0;
  /** Of the way from where the picture stood at the latest step to where that step ended. */
  share = 1;
  /** What `share` was as the latest step began. */
  shareBefore = 1;

  /** A frame that `isSpare` takes a step early, so that the busier ones after it need not. */
  isDue(elapsedSeconds: number, isSpare: boolean): boolean {
    const usedSeconds = this.share * LEAD_SECONDS;
    return usedSeconds + elapsedSeconds > LEAD_SECONDS || (isSpare && usedSeconds > SHORTEST_STEP_SECONDS);
  }

  /** Returns the length of the step that restores the whole lead. */
  renew(): number {
    this.steps++;
    this.shareBefore = this.share;
    this.share = 0;
    return this.shareBefore * LEAD_SECONDS;
  }

  pass(elapsedSeconds: number): void {
    this.share = Math.min(1, this.share + elapsedSeconds / LEAD_SECONDS);
  }
}

/** A body as the picture has it. */
export class Glide {
  private readonly body: RigidBody;
  private readonly lead: Lead;
  private readonly from = { place: vec3(), turn: quat() };
  private readonly to = { place: vec3(), turn: quat() };
  private steps = 0;

  constructor(body: RigidBody, lead: Lead) {
    this.body = body;
    this.lead = lead;
  }

  /** Moves the body and its picture together. */
  put(place: Vec3, turn: Quat): void {
    this.body.setTranslation(place, true);
    this.body.setRotation(turn, true);
    this.snap();
  }

  place(out: Vec3): Vec3 {
    this.follow();
    return mix(out, this.from.place, this.to.place, this.lead.share);
  }

  turn(out: Quat): Quat {
    this.follow();
    return mixQuat(out, this.from.turn, this.to.turn, this.lead.share);
  }

  private follow(): void {
    const { from, to, lead } = this;
    if (this.steps === lead.steps) return;
    if (this.steps < lead.steps - 1) this.snap();
    else {
      mix(from.place, from.place, to.place, lead.shareBefore);
      mixQuat(from.turn, from.turn, to.turn, lead.shareBefore);
      this.read();
    }
  }

  private snap(): void {
    this.read();
    copy(this.from.place, this.to.place);
    copyQuat(this.from.turn, this.to.turn);
  }

  private read(): void {
    this.body.translation(this.to.place);
    this.body.rotation(this.to.turn);
    this.steps = this.lead.steps;
  }
}

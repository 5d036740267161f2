// A step of Rapier's costs much the same however short it is. These bodies are only cosmetic, so they are stepped
// a few frames ahead, and drawn by interpolation.
import type { RigidBody } from '@dimforge/rapier3d-compat';
import { copyQuat, mixQuat, type Quat, quat } from '../../../sim/math/quat.ts';
import { copy, mix, type Vec3, vec3 } from '../../../sim/math/vec3.ts';

/** Three frames at 90 Hz, and a little to spare. After a longer frame than this, the bodies lose time. */
const LEAD_SECONDS = 0.035;

/** How far drawing has caught up with the latest physics step. */
export class StepLead {
  steps = 0;
  /** Of the way from where the picture stood at the latest step to where that step ended. */
  fraction = 1;
  /** What `fraction` was as the latest step began. */
  fractionBefore = 1;

  isDue(elapsedSeconds: number): boolean {
    return this.fraction * LEAD_SECONDS + elapsedSeconds > LEAD_SECONDS;
  }

  /** Returns the length of the step that restores the whole lead. */
  renew(): number {
    this.steps++;
    this.fractionBefore = this.fraction;
    this.fraction = 0;
    return this.fractionBefore * LEAD_SECONDS;
  }

  pass(elapsedSeconds: number): void {
    this.fraction = Math.min(1, this.fraction + elapsedSeconds / LEAD_SECONDS);
  }
}

/** A body's transform as it is drawn, between two physics steps. */
export class InterpolatedBody {
  private readonly body: RigidBody;
  private readonly lead: StepLead;
  private readonly from = { position: vec3(), rotation: quat() };
  private readonly to = { position: vec3(), rotation: quat() };
  private steps = 0;

  constructor(body: RigidBody, lead: StepLead) {
    this.body = body;
    this.lead = lead;
  }

  /** Teleports the body, with no interpolation. */
  put(position: Vec3, rotation: Quat): void {
    this.body.setTranslation(position, true);
    this.body.setRotation(rotation, true);
    this.snap();
  }

  position(out: Vec3): Vec3 {
    this.follow();
    return mix(out, this.from.position, this.to.position, this.lead.fraction);
  }

  rotation(out: Quat): Quat {
    this.follow();
    return mixQuat(out, this.from.rotation, this.to.rotation, this.lead.fraction);
  }

  private follow(): void {
    const { from, to, lead } = this;
    if (this.steps === lead.steps) return;
    if (this.steps < lead.steps - 1) this.snap();
    else {
      mix(from.position, from.position, to.position, lead.fractionBefore);
      mixQuat(from.rotation, from.rotation, to.rotation, lead.fractionBefore);
      this.read();
    }
  }

  private snap(): void {
    this.read();
    copy(this.from.position, this.to.position);
    copyQuat(this.from.rotation, this.to.rotation);
  }

  private read(): void {
    this.body.translation(this.to.position);
    this.body.rotation(this.to.rotation);
    this.steps = this.lead.steps;
  }
}

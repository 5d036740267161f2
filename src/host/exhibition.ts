// One fighter on show, beside a menu. The simulation moves it, so what a player picks is what they get.
import type { Catalogue } from '../content/index.ts';
import { Button, type Intent, LEFT, RIGHT } from '../sim/intent.ts';
import { type Entrant, enter } from '../sim/match/roster.ts';
import { fromAngles } from '../sim/math/quat.ts';
import { DEGREE } from '../sim/math/trig.ts';
import { set, subtract, type Vec3, vec3 } from '../sim/math/vec3.ts';
import { shiftPose } from '../sim/pose/pose.ts';
import type { Build } from '../sim/specs.ts';
import { specOf } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { LocalSession } from './local-session.ts';
import { parseSetup } from './setup.ts';

export interface Figure extends Entrant {
  /** Whether it holds its weapons aloft, rather than trying them out. */
  readonly triumphant: boolean;
}

export const isSameFigure = (a: Figure, b: Figure): boolean => JSON.stringify(a) === JSON.stringify(b);

/** What is held, from one tick until another. It opens with a flourish, and stands at rest for most of the time. */
const ROUTINE = [
  { button: Button.light, from: 6, to: 9 },
  { button: Button.light, from: 22, to: 25 },
  { button: Button.heavy, from: 70, to: 73 },
  { button: Button.guard, from: 330, to: 410 },
];
const ROUTINE_TICKS = 10 * TICKS_PER_SECOND;
const CHEER_TICKS = 80;

const HOME = { position: vec3(), yaw: 0 };
const shift = vec3();

/** A cheer is no move, so it is made as a VR player would make it. `raised` runs from 0 to 1. */
function cheer(out: Intent, build: Build, raised: number): void {
  const { head, grips } = out.tracking;
  const eyeMetres = build.hipHeight + build.spine + build.neck;
  out.vr = head.tracked = grips[LEFT].tracked = grips[RIGHT].tracked = true;
  set(head.position, 0, eyeMetres - 0.05 * (1 - raised), 0);
  fromAngles(head.rotation, 0, 12 * DEGREE * raised);
  set(grips[RIGHT].position, 0.48, eyeMetres + 0.08 + 0.2 * raised, -0.12);
  fromAngles(grips[RIGHT].rotation, -70 * DEGREE, (62 + 10 * raised) * DEGREE);
  set(grips[LEFT].position, -0.45, eyeMetres - 0.55 + 0.06 * raised, -0.2);
  fromAngles(grips[LEFT].rotation, 25 * DEGREE, 20 * DEGREE);
}

export class Exhibition extends LocalSession {
  readonly figure: Figure;
  /** Where it is drawn and the way that it faces. Its lunges never take it from there. */
  readonly spot: Vec3 = vec3();
  yaw = 0;

  constructor(content: Catalogue, figure: Figure) {
    super(content, { ...parseSetup(content, { mode: 'training', bots: '0' }), spectate: true });
    this.figure = figure;
    this.match.players[0] = { kind: 'person' };
    enter(this.world, 0, figure, HOME);
    this.playTick();
    this.playTick();
  }

  protected override playTick(): void {
    const { world } = this;
    const [fighter] = world.fighters;
    const [intent] = this.match.intents;
    const tick = world.tick % ROUTINE_TICKS;
    fighter.yaw = intent.controls.yaw = this.yaw;
    intent.controls.buttons = 0;
    if (this.figure.triumphant) {
      cheer(intent, specOf(world, fighter).build, Math.abs(Math.sin((Math.PI * world.tick) / CHEER_TICKS)));
    } else {
      for (const { button, from, to } of ROUTINE) if (tick >= from && tick < to) intent.controls.buttons |= button;
    }
    set(fighter.position, HOME.position.x, fighter.position.y, HOME.position.z);
    super.playTick();
  }

  /** Plays on, and leaves the pose at `spot`. */
  perform(elapsedSeconds: number): void {
    const [pose] = this.poses;
    this.advance(elapsedSeconds, () => {});
    subtract(shift, this.spot, pose.feet).y = this.spot.y - HOME.position.y;
    shiftPose(pose, shift);
  }
}

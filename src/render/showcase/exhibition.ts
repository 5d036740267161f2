// One fighter on show, beside a menu. The simulation moves it, so what a player picks is what they get.
import type { Catalogue } from '../../content/index.ts';
import { LocalSession } from '../../match/local-session.ts';
import { parseSetup } from '../../match/setup.ts';
import { Button } from '../../sim/intent.ts';
import { set, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { shiftPose } from '../../sim/pose/pose.ts';
import { type Entrant, enter } from '../../sim/rules/roster.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/time.ts';

/** What is held from one tick until another, with the stick's right and forward, round and round. */
export interface Routine {
  readonly ticks: number;
  readonly presses: readonly { button: number; from: number; to: number; stick?: readonly [number, number] }[];
}

export interface Figure extends Entrant {
  /** Whether it holds its weapons aloft, rather than trying them out. */
  readonly triumphant: boolean;
  readonly routine?: Routine;
  /** Radians from the way that it would face. */
  readonly turned?: number;
  readonly hitboxes?: boolean;
}

export const isSameFigure = (a: Figure, b: Figure): boolean => JSON.stringify(a) === JSON.stringify(b);

/** It opens with a flourish, and stands at rest for most of the time. */
const ROUTINE: Routine = {
  ticks: 10 * TICKS_PER_SECOND,
  presses: [
    { button: Button.light, from: 6, to: 9 },
    { button: Button.light, from: 22, to: 25 },
    { button: Button.heavy, from: 70, to: 73 },
    { button: Button.guard, from: 330, to: 410 },
  ],
};

const HOME = { position: vec3(), yaw: 0 };
const _shift = vec3();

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
    if (figure.triumphant) Object.assign(this.world, { phase: 'over', winner: figure.team });
  }

  protected override playTick(): void {
    const { world } = this;
    const [fighter] = world.fighters;
    const [intent] = this.match.intents;
    const { routine = ROUTINE, turned = 0, triumphant } = this.figure;
    const { controls } = intent;
    const tick = world.tick % routine.ticks;
    fighter.yaw = controls.yaw = this.yaw + turned;
    controls.buttons = controls.moveRight = controls.moveForward = 0;
    for (const { button, from, to, stick } of routine.presses) {
      if (triumphant || tick < from || tick >= to) continue;
      controls.buttons |= button;
      if (stick) [controls.moveRight, controls.moveForward] = stick;
    }
    set(fighter.position, HOME.position.x, fighter.position.y, HOME.position.z);
    super.playTick();
  }

  /** Plays on, and leaves the pose at `spot`. */
  perform(elapsedSeconds: number): void {
    const [pose] = this.poses;
    // Until there are two poses to blend that face its way, it would be seen from behind.
    this.advance(elapsedSeconds + (this.world.tick === 0 ? 2 * TICK_SECONDS : 0), () => {});
    subtract(_shift, this.spot, pose.feet).y = this.spot.y - HOME.position.y;
    shiftPose(pose, _shift);
  }
}

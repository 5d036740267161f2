// Carries out the plan in hand, a tick at a time.
import { Button, type Controls } from '../sim/intent.ts';
import { PI } from '../sim/math/trig.ts';
import { levelDistance, yawTowards } from '../sim/math/vec3.ts';
import type { Arc } from '../sim/specs.ts';
import { steerAlong, tap } from './controls.ts';
import { isSafeAlong, refugeOf } from './footing.ts';
import type { Plan } from './mind.ts';
import { rangeOf, type Situation } from './situation.ts';

/** How far ahead it looks for the edge: beyond what it takes to stop from a sprint, and the length of a dash. */
const WALK_PROBE_METRES = 1.5;
const DASH_PROBE_METRES = 4;
/** It circles between these two distances outside its own range. */
const CIRCLE_NEAR_METRES = 0.2;
const CIRCLE_FAR_METRES = 1.3;
/** A jump attack sets off this far outside that range, and begins its swing below this upward speed. */
const LEAP_METRES = 1.6;
const LEAP_SWING_SPEED = 1;

/** An opponent nearer than this beyond the haft would be struck by it. The bot gives ground for so long at most. */
const CROWDED_METRES = 0.55;
const MAKE_ROOM_TICKS = 12;

/** Walks that way if it is safe. Returns whether it was. */
function walk(out: Controls, situation: Situation, yaw: number): boolean {
  const safe = isSafeAlong(situation, yaw, WALK_PROBE_METRES);
  if (safe) steerAlong(out, yaw);
  return safe;
}

/** Walks that way, or else away from the edge. */
function roam(out: Controls, situation: Situation, yaw: number): void {
  if (!walk(out, situation, yaw)) steerAlong(out, yawTowards(situation.self.position, refugeOf(situation)));
}

/** Closes in or makes room, and returns whether the opponent is where a blow of this range would land well. */
function approach(out: Controls, situation: Situation, rangeMetres: number): boolean {
  const { foeMetres, foeYaw, haftMetres, mind } = situation;
  const errorMetres = (mind.rangeError / 100) * situation.temperament.rangeErrorMetres;
  if (foeMetres > rangeMetres + errorMetres) {
    walk(out, situation, foeYaw);
    return false;
  }
  const crowded = foeMetres < haftMetres + CROWDED_METRES && mind.waitTicks++ < MAKE_ROOM_TICKS;
  return !(crowded && walk(out, situation, foeYaw + PI));
}

function circle(out: Controls, situation: Situation): void {
  const { foeMetres, foeYaw, rangeMetres, mind } = situation;
  const gap = foeMetres - rangeMetres;
  const off = gap > CIRCLE_FAR_METRES ? PI / 4 : gap < CIRCLE_NEAR_METRES ? (3 * PI) / 4 : PI / 2;
  if (!isSafeAlong(situation, foeYaw + mind.turning * off, WALK_PROBE_METRES)) mind.turning = -mind.turning;
  roam(out, situation, foeYaw + mind.turning * off);
}

function guard(out: Controls, { mind }: Situation): void {
  if (mind.waitTicks > 0) mind.waitTicks--;
  else out.buttons |= Button.guard;
}

function dodge(out: Controls, situation: Situation): void {
  const { self, mind, foeYaw } = situation;
  const aside = foeYaw + (mind.turning * PI) / 2;
  // With the void to that side, the way out is through.
  const yaw = isSafeAlong(situation, aside, DASH_PROBE_METRES) ? aside : foeYaw;
  if (self.status === 'dash' || !isSafeAlong(situation, yaw, DASH_PROBE_METRES)) return;
  steerAlong(out, yaw);
  tap(out, self, Button.dash);
}

function combo(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  if (mind.effort === 0 || !(mind.struck || approach(out, situation, situation.rangeMetres))) return;
  if (!tap(out, self, Button.light)) return;
  mind.struck = true;
  mind.effort--;
}

/** The stick picks the heavy as the button goes down. */
function heavy(out: Controls, situation: Situation, arc: Arc, right: number, forward: number): void {
  const { self, mind } = situation;
  if (mind.struck) {
    if (mind.effort-- > 0) out.buttons |= Button.heavy;
  } else if (approach(out, situation, rangeOf(situation, arc)) && tap(out, self, Button.heavy)) {
    out.moveRight = right;
    out.moveForward = forward;
    mind.struck = true;
  }
}

function leap(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  if (self.grounded) {
    if (
      !mind.struck &&
      approach(out, situation, situation.rangeMetres + LEAP_METRES) &&
      walk(out, situation, situation.foeYaw)
    ) {
      tap(out, self, Button.jump);
    }
    return;
  }
  approach(out, situation, rangeOf(situation, 'airLight'));
  if (!mind.struck && self.velocity.y < LEAP_SWING_SPEED) {
    mind.struck = tap(out, self, mind.turning > 0 ? Button.heavy : Button.light);
  }
}

export const PERFORM: Readonly<Record<Plan, (out: Controls, situation: Situation) => void>> = {
  circle,
  retreat: (out, situation) => roam(out, situation, situation.foeYaw + PI - (situation.mind.turning * PI) / 4),
  guard,
  dodge,
  combo,
  sweep: (out, situation) => heavy(out, situation, 'horizontal', situation.mind.turning, 0),
  chop: (out, situation) => heavy(out, situation, 'vertical', 0, 0),
  thrust: (out, situation) => heavy(out, situation, 'thrust', 0, 1),
  leap,
};

/** With nobody to fight, it waits well inside the stage. */
export function idle(out: Controls, situation: Situation): void {
  const { position } = situation.self;
  const refuge = refugeOf(situation);
  if (levelDistance(position, refuge) > 1) steerAlong(out, yawTowards(position, refuge));
}

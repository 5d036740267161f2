// The plans that need an attack permit.
import { CHEST_METRES, createAim } from '../../sim/abilities/aim.ts';
import { aimToHit } from '../../sim/abilities/trajectory.ts';
import { Button, type Controls } from '../../sim/intent.ts';
import { PI } from '../../sim/math/trig.ts';
import { addScaled, copy, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { isSprinting } from '../../sim/movement/steering.ts';
import { ABILITY_SLOTS, type AbilitySlot, type MoveSpec, type Projectile } from '../../sim/specs.ts';
import { abilityIn } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { closedLinesOf, drawLine } from '../choice/lines.ts';
import { faceAlong, steerAlong, tap } from '../controls.ts';
import { isSafeAlong, walk } from '../footing.ts';
import { bitOf } from '../senses/cover.ts';
import { ticksUntilBlow } from '../senses/study.ts';
import { haftMetresOf, heavyFor, moveFor, rangeOf, rangeOfMove, type Situation } from '../situation.ts';
import { mayStrike } from '../squad/permits.ts';
import { useOf } from '../uses.ts';
import { isOnAnotherLevel, pursue } from './footwork.ts';

/** A jump attack sets off this far outside that range, and begins its swing below this upward speed. */
const LEAP_METRES = 1.6;
const LEAP_SWING_SPEED = 1;

/** An opponent nearer than this beyond the haft would be struck by it. The bot gives ground for so long at most. */
const CROWDED_METRES = 0.55;
const MAKE_ROOM_TICKS = { leading: 26, replying: 3 } as const;
/** From nearer than this, a wind-up passes out of a headset's view. */
const VIEWING_METRES = 1.15;

/** How long a light leaves it open, and how long the stick is held for a feint to take. */
const RECOVERING_TICKS = 6;
const TURNING_TICKS = 9;

const LANDING_METRES = 2.5;
/** A rush is let go this far inside the distance that it can close. */
const RUSH_FRACTION = 0.8;
/** Someone on foot may turn at any moment, so a throw is led by only this fraction of how they are going. */
const LEAD_FRACTION = 0.6;

const _aim = createAim();
const _chest = vec3();
const _mark = vec3();

/** A blow in the air cannot be steered out of, so there must be ground where it will come down. */
const mayCommit = (situation: Situation): boolean =>
  mayStrike(situation) && (situation.self.grounded || isSafeAlong(situation, situation.foeYaw, LANDING_METRES));

/** Closes in or makes room, and returns whether it may now strike a blow of this range, and that would land well. */
export function approach(out: Controls, situation: Situation, rangeMetres: number): boolean {
  const { foeMetres, foeYaw, mind, character } = situation;
  const errorMetres = (mind.rangeError / 100) * character.temperament.rangeErrorMetres;
  if (foeMetres > rangeMetres + errorMetres || isOnAnotherLevel(situation)) {
    pursue(out, situation);
    return false;
  }
  const roomMetres = haftMetresOf(situation) + CROWDED_METRES;
  const leastMetres = mind.foe.vr ? Math.min(Math.max(roomMetres, VIEWING_METRES), rangeMetres) : roomMetres;
  const crowded = foeMetres < leastMetres && mind.waitTicks++ < MAKE_ROOM_TICKS[mind.replies ? 'replying' : 'leading'];
  return !(crowded && walk(out, situation, foeYaw + PI)) && mayCommit(situation);
}

/** Whether a blow would be over before the next that it expects. A heavy need only land first, since it interrupts. */
function hasTimeFor(situation: Situation, { heavy, startupTicks, activeTicks }: MoveSpec): boolean {
  const { foe } = situation.mind;
  const ticks = ticksUntilBlow(situation);
  const isHelpless = heavy && situation.mind.replies;
  return ticks < 0 || isHelpless || !foe.vr || ticks > startupTicks + activeTicks + (heavy ? 0 : RECOVERING_TICKS);
}

/** A running attack would carry it too near to a headset to be seen, so it pulls up first. */
const isReadyFor = (out: Controls, situation: Situation, move: MoveSpec): boolean =>
  approach(out, situation, rangeOfMove(situation, move)) &&
  hasTimeFor(situation, move) &&
  !(situation.mind.foe.vr && isSprinting(situation.self));

export function combo(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  const move = moveFor(situation, mind.line === 'low' ? 'lowLight' : 'light');
  // A press that is made in hitstop counts only when that ends.
  if (mind.line === 'low' && self.action.bufferTicks > 0) out.buttons |= Button.crouch;
  if (mind.effort === 0 || !(mind.struck || isReadyFor(out, situation, move))) return;
  if (!mind.permit.held || !tap(out, self, Button.light)) return;
  if (mind.line === 'low') out.buttons |= Button.crouch;
  mind.struck = true;
  mind.effort--;
}

/** The stick picks a heavy's line as the button goes down, and for as long as it is held. */
export function heavy(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  if (mind.struck) {
    if (mind.effort-- > 0) out.buttons |= Button.heavy;
    else if (self.action.bufferTicks === 0) return;
  } else {
    mind.struck = isReadyFor(out, situation, heavyFor(situation, mind.line)) && tap(out, self, Button.heavy);
    if (!mind.struck) return;
  }
  out.moveRight = Number(mind.line === 'right') - Number(mind.line === 'left');
  out.moveForward = Number(mind.line === 'centre') - Number(mind.line === 'low');
}

/** Shows one line, and turns the blow into whichever other is open once the foe has had time to answer that. */
export function feint(out: Controls, situation: Situation): void {
  const { mind } = situation;
  if (mind.struck && mind.effort === 0) {
    mind.line = drawLine(situation, closedLinesOf(situation) | bitOf(mind.line));
    mind.plan = 'heavy';
    mind.effort = TURNING_TICKS;
  }
  heavy(out, situation);
}

/** Bashes the weapon or shield that is in its way. */
export function beat(out: Controls, situation: Situation): void {
  const { self, mind, foeYaw } = situation;
  if (mind.struck || !isReadyFor(out, situation, moveFor(situation, 'bash'))) return;
  out.buttons |= Button.guard;
  steerAlong(out, foeYaw);
  if (self.status === 'guard') mind.struck = tap(out, self, Button.light);
}

/** For the plans that have a light and a heavy form. */
const buttonOf = ({ mind }: Situation): number => (mind.turning > 0 ? Button.heavy : Button.light);

export function leap(out: Controls, situation: Situation): void {
  const { self, mind, foeYaw } = situation;
  if (mind.struck) return;
  if (self.grounded) {
    const metres = rangeOf(situation, 'light') + LEAP_METRES;
    if (
      approach(out, situation, metres) &&
      isSafeAlong(situation, foeYaw, metres + LEAP_METRES) &&
      walk(out, situation, foeYaw)
    ) {
      tap(out, self, Button.jump);
    }
    return;
  }
  approach(out, situation, rangeOf(situation, 'airLight'));
  if (self.velocity.y < LEAP_SWING_SPEED && mayCommit(situation)) mind.struck = tap(out, self, buttonOf(situation));
}

export function rush(out: Controls, situation: Situation): void {
  const { self, mind, foeYaw } = situation;
  if (mind.struck) return;
  out.buttons |= Button.sprint;
  const { closesMetres } = moveFor(situation, mind.turning > 0 ? 'sprintHeavy' : 'sprintLight');
  const near = approach(out, situation, Math.max(rangeOf(situation, 'light'), closesMetres * RUSH_FRACTION));
  if (near && walk(out, situation, foeYaw) && self.intent.controls.buttons & Button.sprint) {
    mind.struck = tap(out, self, buttonOf(situation));
  }
}

/** Walks in behind its guard, and strikes from there. */
export function counter(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  if (mind.struck) return;
  // The heavy rises from below a headset's view.
  if (mind.foe.vr) mind.turning = -1;
  const range = rangeOf(situation, mind.turning > 0 ? 'guardHeavy' : 'guardLight');
  if (situation.foeMetres < range + 1) out.buttons |= Button.guard;
  if (approach(out, situation, range) && self.status === 'guard') mind.struck = tap(out, self, buttonOf(situation));
}

/** Turns the view so that a projectile from `from`, let go in `ticks`, meets the foe. `lead` is a fraction of its speed. */
export function aimThrow(
  out: Controls,
  situation: Situation,
  from: Vec3,
  projectile: Pick<Projectile, 'speed' | 'gravity'>,
  ticks: number,
  lead: number,
): void {
  const { mind, character, foeMetres } = situation;
  const { position, velocity } = mind.foe;
  const seconds =
    (character.temperament.reactionTicks + mind.unseenTicks + ticks) * TICK_SECONDS + foeMetres / projectile.speed;
  addScaled(_mark, position, velocity, seconds * lead).y = position.y + CHEST_METRES;
  aimToHit(_aim, from, _mark, projectile);
  faceAlong(out, _aim.yaw);
  out.pitch = _aim.pitch;
}

export function cast(out: Controls, situation: Situation, name: AbilitySlot): void {
  const { self, mind, content, foeYaw } = situation;
  const ability = abilityIn(situation, self, ABILITY_SLOTS.indexOf(name));
  if (!ability) return;
  const { reachMetres, travelMetres, projectile, pitch } = useOf(content, ability);
  if (mind.struck) {
    if (ability.chargeable && mind.effort-- > 0) out.buttons |= Button[name];
  } else if (approach(out, situation, reachMetres * RUSH_FRACTION) && isSafeAlong(situation, foeYaw, travelMetres)) {
    mind.struck = tap(out, self, Button[name]);
  }
  if (!projectile || !mind.struck) return;
  copy(_chest, self.position).y += CHEST_METRES;
  aimThrow(out, situation, _chest, projectile, Math.max(0, ability.startupTicks - self.action.ticks), LEAD_FRACTION);
  out.pitch -= pitch;
}

// The plans that strike no blow.

import { ticksUntilReady } from '../../sim/abilities/casting.ts';
import { PARRY_COOLDOWN_TICKS, PARRY_TICKS } from '../../sim/combat/guard.ts';
import { Button, type Controls } from '../../sim/intent.ts';
import { PI, wrapAngle } from '../../sim/math/trig.ts';
import { copy, distance, length, levelDistance, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { hasGroundBelow } from '../../sim/movement/collision.ts';
import { ABILITY_SLOTS } from '../../sim/specs.ts';
import { abilityIn, forbids, specOf } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { steerAlong, tap } from '../controls.ts';
import { isSafeAlong, refugeOf, roam, WALK_PROBE_METRES, walk } from '../footing.ts';
import { travelTo } from '../navigation/travel.ts';
import { isChasing, oncomingSpeedOf, predictCourse } from '../senses/course.ts';
import { BLOW_TICKS } from '../senses/memory.ts';
import { dangerMetresOf, isOutpaced, shouldDuck, ticksUntilBlow } from '../senses/study.ts';
import { haftMetresOf, rangeOf, type Situation } from '../situation.ts';
import { useOf } from '../uses.ts';

const DASH_PROBE_METRES = 4;
/** It circles between these two distances outside its own range. */
const CIRCLE_NEAR_METRES = 0.2;
const CIRCLE_FAR_METRES = 1.3;
/** From farther than this, or from another level, it first has to find its way to the fight. */
const FIGHT_METRES = 7;
const LEVEL_METRES = 1;
/** It stays with an ally for this long after the trouble is over. */
const LINGER_TICKS = 40;
const AT_SLOT_METRES = 0.35;
/** Nearer than this to its target, it backs off before it makes for its place. */
const ROUNDING_METRES = 2.5;
/** It raises its guard this far outside its foe's reach, and this much sooner for a real arm that is coming on. */
const RAISING_METRES = 0.4;
const RAISING_SECONDS = 0.3;
/** Only a clean touch scores, so in a duel it keeps its foe this far beyond its haft. */
const CLEAN_METRES = 0.75;
/** With less ground than this behind it, one blow could put it over the edge. */
const BACKING_METRES = 4.5;
const CUT_OFF = { stepTicks: 12, mostTicks: 120 } as const;

const _ahead = vec3();
const _ambush = vec3();

export const isOnAnotherLevel = ({ self, mind, foeAt }: Situation): boolean =>
  self.grounded && !mind.foe.airborne && Math.abs(foeAt.y - self.position.y) > LEVEL_METRES;

const isFarOff = (situation: Situation): boolean => situation.foeMetres > FIGHT_METRES || isOnAnotherLevel(situation);

/** Sprints for the first place on a runner's path that it can reach with time to strike, or else the last on the stage. */
function cutOff(out: Controls, situation: Situation): void {
  const { self, safeTerrain, foeAt } = situation;
  const metresPerTick = specOf(situation, self).sprintSpeed * TICK_SECONDS;
  copy(_ambush, foeAt);
  for (let ticks = CUT_OFF.stepTicks; ticks <= CUT_OFF.mostTicks; ticks += CUT_OFF.stepTicks) {
    if (!hasGroundBelow(safeTerrain, predictCourse(_ahead, situation, BLOW_TICKS + ticks))) break;
    if (levelDistance(self.position, copy(_ambush, _ahead)) < ticks * metresPerTick) break;
  }
  travelTo(out, situation, _ambush);
  out.buttons |= Button.sprint;
}

/** Makes for its foe, unless that is over the void or on ground that is about to fall. */
export function pursue(out: Controls, situation: Situation): void {
  if (!hasGroundBelow(situation.safeTerrain, situation.foeAt)) walk(out, situation, situation.foeYaw);
  else if (isChasing(situation)) cutOff(out, situation);
  else travelTo(out, situation, situation.foeAt);
}

export function circle(out: Controls, situation: Situation): void {
  const { foeMetres, foeYaw, mind } = situation;
  if (isFarOff(situation)) {
    pursue(out, situation);
    return;
  }
  const gap = foeMetres - rangeOf(situation, 'light');
  const off = gap > CIRCLE_FAR_METRES ? PI / 4 : gap < CIRCLE_NEAR_METRES ? (3 * PI) / 4 : PI / 2;
  if (!isSafeAlong(situation, foeYaw + mind.turning * off, WALK_PROBE_METRES)) mind.turning = -mind.turning;
  roam(out, situation, foeYaw + mind.turning * off);
}

/** At a walk, so that the one who comes in stands out. */
export function flank(out: Controls, situation: Situation): void {
  const { self, mind, foeMetres, foeYaw } = situation;
  const { slot } = mind.permit;
  const metres = levelDistance(self.position, slot);
  if (isOnAnotherLevel(situation) || foeMetres > levelDistance(slot, situation.foeAt) + FIGHT_METRES / 2) {
    pursue(out, situation);
    return;
  }
  if (metres < AT_SLOT_METRES) return;
  const yaw = foeMetres < ROUNDING_METRES ? foeYaw + PI : yawTowards(self.position, slot);
  if (!walk(out, situation, yaw) && !walk(out, situation, yaw + (mind.turning * PI) / 2)) mind.turning = -mind.turning;
  const pace = Math.min(1, 0.3 + metres / FIGHT_METRES);
  out.moveRight *= pace;
  out.moveForward *= pace;
}

export function retreat(out: Controls, situation: Situation): void {
  roam(out, situation, situation.foeYaw + PI - (situation.mind.turning * PI) / 4);
}

export function guard(out: Controls, situation: Situation): void {
  const { mind } = situation;
  if (shouldDuck(situation)) out.buttons |= Button.crouch;
  if (mind.waitTicks > 0) mind.waitTicks--;
  else out.buttons |= Button.guard;
}

/** Works round its foe, by the side that is nearer to the middle. */
function leaveEdge(out: Controls, situation: Situation): void {
  const { self, safeTerrain, foeYaw } = situation;
  const side = Math.sign(wrapAngle(yawTowards(self.position, refugeOf(safeTerrain, self.position)) - foeYaw)) || 1;
  walk(out, situation, foeYaw + (side * PI) / 2);
}

/** Comes into range behind its guard, to draw a blow. */
export function bait(out: Controls, situation: Situation): void {
  const { mind, mode, foeMetres, foeYaw } = situation;
  // A guard that has just been up cannot parry, so it comes down ahead of a blow whose time is known.
  const dueTicks = ticksUntilBlow(situation);
  const isPoised = dueTicks >= 0 && dueTicks < PARRY_COOLDOWN_TICKS + PARRY_TICKS;
  const raisingMetres = RAISING_METRES + (mind.foe.vr ? RAISING_SECONDS * Math.max(0, oncomingSpeedOf(situation)) : 0);
  if (!isPoised && foeMetres < dangerMetresOf(mind.foe) + raisingMetres) guard(out, situation);
  const isCrowded = mode.race && !isOutpaced(situation) && foeMetres < haftMetresOf(situation) + CLEAN_METRES;
  if (isCrowded && walk(out, situation, foeYaw + PI)) return;
  if (foeMetres > rangeOf(situation, 'guardLight') && length(mind.foe.velocity) < 1) pursue(out, situation);
  else if (!isSafeAlong(situation, foeYaw + PI, BACKING_METRES)) leaveEdge(out, situation);
}

/** Steps straight back, so that a blow falls short. */
export function evade(out: Controls, situation: Situation): void {
  if (situation.foeMetres < dangerMetresOf(situation.mind.foe)) walk(out, situation, situation.foeYaw + PI);
}

/** With an ability that slips through blows if one is ready, and otherwise with a dash. */
function dodgeButtonOf(situation: Situation): number {
  const { self, content } = situation;
  const slot = ABILITY_SLOTS.findIndex((_, each) => {
    const ability = abilityIn(situation, self, each);
    return ability && useOf(content, ability).evades && ticksUntilReady(situation, self, each) === 0;
  });
  return slot < 0 ? Button.dash : Button[ABILITY_SLOTS[slot]];
}

export function dodge(out: Controls, situation: Situation): void {
  const { self, mind, foeYaw } = situation;
  if (forbids(situation, 'dash')) {
    walk(out, situation, foeYaw + PI);
    return;
  }
  if (mind.waitTicks-- > 0) return;
  const aside = foeYaw + (mind.turning * PI) / 2;
  // With the void to that side, the way out is through.
  const passes = mind.replies && isSafeAlong(situation, foeYaw, DASH_PROBE_METRES);
  const yaw = !passes && isSafeAlong(situation, aside, DASH_PROBE_METRES) ? aside : foeYaw;
  if (self.status === 'dash' || !isSafeAlong(situation, yaw, DASH_PROBE_METRES)) return;
  steerAlong(out, yaw);
  if (!mind.struck) mind.struck = tap(out, self, dodgeButtonOf(situation));
}

/** Stands by an ally who is down, which revives it, or who is being struck. */
export function help(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  if (mind.ally.trouble === 'none') mind.planTicks = Math.min(mind.planTicks, LINGER_TICKS);
  if (distance(self.position, mind.ally.position) > COOP.helpingMetres * 0.7)
    travelTo(out, situation, mind.ally.position);
  else out.buttons |= Button.guard;
}

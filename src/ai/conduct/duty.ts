// What a bot does when it is not fighting: it searches, fetches, runs, or goes back to its post or its round.

import { Button, type Controls } from '../../sim/intent.ts';
import { clamp, within } from '../../sim/math/scalar.ts';
import { PI, sin, wrapAngle } from '../../sim/math/trig.ts';
import { distance, levelDistance, type Vec3, yawTowards } from '../../sim/math/vec3.ts';
import { NONE, type Spawn } from '../../sim/specs.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Character } from '../character.ts';
import { faceAlong, tap } from '../controls.ts';
import { nearestSpawnOf, roam, walk } from '../footing.ts';
import { STALEMATE_TICKS } from '../morale.ts';
import { isAfoot, steerToLand } from '../navigation/crossing.ts';
import { nextToSearch } from '../navigation/search.ts';
import { isAsNearAsCanBe, travelTo } from '../navigation/travel.ts';
import { isEnemy, type Situation } from '../situation.ts';

/** The first spawns are near the middle of any arena. Posts and rounds keep to them. */
const INNER_SPAWNS = 8;
const ARRIVED_METRES = 1.2;
/** It turns this far each tick while it looks about, and so has seen all round in this long. */
const LOOK_RADIANS = 0.05;
const LOOK_TICKS = 70;
/** A crew looks about this much quicker, since a vehicle that stands is in the others' way. */
const CREW_HASTE = 2;
/** By conscientiousness, how far from its post it follows a foe. */
const LEASH_METRES = [26, 6] as const;
/** Whoever comes in this far from its post has come for someone out there, and hunts at once. */
const ABANDONED_METRES = 26;
/** It jumps for a hatch from this far. */
const BOARDING_METRES = 2.1;
/** On its way to a goal it stops to fight a foe who is this near. */
const CONTESTED_METRES = { usual: 3, roaming: 8 } as const;
/** A sentry walks its round at this fraction of its pace, and at its post looks this far to either side. */
const STROLL = 0.45;
const GLANCE = { radians: 0.5, perTick: 0.012 } as const;
const SAFE_METRES = 14;
/** A hunter prowls this long for a fallen foe to get up. On its round of a large arena it would be gone for minutes. */
const VIGIL_TICKS = 8 * TICKS_PER_SECOND;
const PROWL_TICKS = 100;
const PROWL_METRES = 4;
const PROWL_PACE = 0.6;
/** With no fight for this long a sentry goes looking for one, and after this long a crew does so on foot. */
export const RESTLESS_TICKS = 15 * TICKS_PER_SECOND;
export const PATIENCE_TICKS = 30 * TICKS_PER_SECOND;

const waypointOf = ({ mind, beat, safeTerrain }: Situation): Vec3 => {
  const spawns = beat ?? safeTerrain.spawns;
  return spawns[mind.waypoint % spawns.length].position;
};

export function takeUpDuty(situation: Situation): void {
  const { self, mind, character } = situation;
  mind.waypoint = situation.mode.roams ? 0 : self.id % INNER_SPAWNS;
  if (!isEnemy(situation) || situation.mode.roams) return;
  mind.restless = distance(self.position, waypointOf(situation)) > ABANDONED_METRES;
  mind.searchOrigin = nearestSpawnOf(situation.safeTerrain, self.position);
  if (mind.restless || character.duty === 'hunt') mind.waypoint = mind.searchOrigin;
}

function dutyOf({ mind, character, beat, mode }: Situation): Character['duty'] {
  if (mind.restless) return 'hunt';
  if (beat) return beat.length === 1 ? 'post' : 'patrol';
  return mode.roams ? 'hunt' : character.duty;
}

export function bideTime(situation: Situation): void {
  const { mind, aware } = situation;
  mind.idleTicks = aware && !isBeyondLeash(situation) ? 0 : Math.min(PATIENCE_TICKS, mind.idleTicks + 1);
  if (aware) {
    mind.searchOrigin = NONE;
    mind.lookTicks = 0;
    mind.sting.ticks = 0;
  }
  // Whoever has a beat keeps it for ever, but leaves it to go after someone who has hurt it.
  if (situation.beat) mind.restless = mind.foe.id !== NONE && situation.self.score.damageTaken > 0;
  if (situation.beat || mind.idleTicks < RESTLESS_TICKS) return;
  if (dutyOf(situation) !== 'hunt' && mind.searchOrigin !== NONE) mind.waypoint = mind.searchOrigin;
  mind.restless = true;
}

/** A crew that has given up on its vehicle does not get back in until it has found someone, and never after a stalemate. */
export function wantsPrize({ mind, mode, aware, foeMetres }: Situation): boolean {
  const { prize, idleTicks, stalemateTicks } = mind;
  if (prize.kind === 'goal' || prize.kind === 'offer')
    return !aware || foeMetres > (mode.roams ? CONTESTED_METRES.roaming : CONTESTED_METRES.usual);
  return prize.kind === 'vehicle' && idleTicks < PATIENCE_TICKS && stalemateTicks < STALEMATE_TICKS;
}

function isFarFromPost(situation: Situation): boolean {
  const { character, foeAt } = situation;
  return distance(waypointOf(situation), foeAt) > within(LEASH_METRES, character.conscientiousness);
}

export function isBeyondLeash(situation: Situation): boolean {
  return dutyOf(situation) === 'post' && isFarFromPost(situation);
}

/** Goes there, facing its way, and then looks about. Returns whether it has seen all round. */
function visit(out: Controls, situation: Situation, goal: Vec3): boolean {
  const { self, mind } = situation;
  const far = distance(self.position, goal) > ARRIVED_METRES * (mind.lookTicks > 0 ? 2 : 1);
  if (far && !isAsNearAsCanBe(situation, goal)) {
    mind.lookTicks = 0;
    const yaw = travelTo(out, situation, goal);
    if (self.status !== 'ride') faceAlong(out, yaw);
    return false;
  }
  const haste = self.status === 'ride' ? CREW_HASTE : 1;
  out.yaw = self.yaw + LOOK_RADIANS * haste * mind.turning;
  mind.lookTicks = Math.min(LOOK_TICKS, (mind.lookTicks % LOOK_TICKS) + haste);
  return mind.lookTicks === LOOK_TICKS;
}

const keepsVigil = (situation: Situation): boolean => {
  const { self, mind } = situation;
  return (
    mind.foe.doing === 'down' && dutyOf(situation) === 'hunt' && mind.idleTicks < VIGIL_TICKS && self.status !== 'ride'
  );
};

/** To and fro round a fallen foe, with its eyes on it. */
function prowl(out: Controls, situation: Situation): void {
  const { mind, foeYaw, foeMetres } = situation;
  const side = Math.floor(mind.idleTicks / PROWL_TICKS) % 2 === 0 ? 1 : -1;
  out.yaw = foeYaw;
  roam(out, situation, foeYaw + side * (foeMetres > PROWL_METRES ? PI / 4 : (3 * PI) / 4));
  out.moveRight *= PROWL_PACE;
  out.moveForward *= PROWL_PACE;
}

export function doDuty(out: Controls, situation: Situation): void {
  const { self, mind, character } = situation;
  const { ally, foe, sting } = mind;
  if (sting.ticks > 0 || self.status === 'hitstun') {
    out.yaw = sting.yaw;
    if (self.status === 'free') sting.ticks--;
  } else if (ally.trouble !== 'none' && (ally.trouble === 'down' || character.agreeableness >= 0.5)) {
    visit(out, situation, ally.position);
  } else if (foe.id !== NONE && !isBeyondLeash(situation)) {
    if (visit(out, situation, foe.airborne ? self.position : foe.position)) foe.id = NONE;
  } else if (situation.beat) {
    keepBeat(out, situation, situation.beat);
  } else if (keepsVigil(situation)) {
    prowl(out, situation);
  } else {
    goRound(out, situation);
  }
}

function keepBeat(out: Controls, situation: Situation, beat: readonly Spawn[]): void {
  const { self, mind, tick } = situation;
  const { position, yaw } = beat[mind.waypoint % beat.length];
  if (distance(self.position, position) > ARRIVED_METRES / 2 && !isAsNearAsCanBe(situation, position)) {
    mind.lookTicks = 0;
    faceAlong(out, travelTo(out, situation, position));
    if (beat.length === 1 || !self.grounded) return;
    out.moveRight *= STROLL;
    out.moveForward *= STROLL;
    return;
  }
  const wanted = yaw + GLANCE.radians * sin(tick * GLANCE.perTick + self.id);
  out.yaw = self.yaw + clamp(wrapAngle(wanted - self.yaw), -LOOK_RADIANS, LOOK_RADIANS);
  mind.lookTicks = (mind.lookTicks + 1) % (2 * LOOK_TICKS);
  if (mind.lookTicks === 0) mind.waypoint = (mind.waypoint + 1) % beat.length;
}

function goRound(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  const duty = dutyOf(situation);
  if (duty === 'hunt' && mind.searchOrigin === NONE && isEnemy(situation)) {
    mind.searchOrigin = nearestSpawnOf(situation.safeTerrain, self.position);
    mind.waypoint = mind.searchOrigin;
  }
  if (!visit(out, situation, waypointOf(situation)) || duty === 'post') return;
  mind.lookTicks = 0;
  mind.waypoint = duty === 'patrol' ? (mind.waypoint + 1) % INNER_SPAWNS : nextToSearch(situation);
}

/** It keeps an eye on a foe that it may not follow. */
export function holdPost(out: Controls, situation: Situation): void {
  const post = waypointOf(situation);
  if (distance(situation.self.position, post) > ARRIVED_METRES && !isAsNearAsCanBe(situation, post))
    travelTo(out, situation, post);
}

/** A goal is stood at, an offer there is taken, and a vehicle is jumped into. */
export function fetchPrize(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  const { kind, position } = mind.prize;
  const metres = levelDistance(self.position, position);
  if (kind === 'goal' || kind === 'offer') {
    if (metres > ARRIVED_METRES / 3 || Math.abs(position.y - self.position.y) > ARRIVED_METRES)
      faceAlong(out, travelTo(out, situation, position));
    else if (kind === 'offer' && situation.handAction === 'stoop') tap(out, self, Button.hand);
  } else if (metres > BOARDING_METRES || (isAfoot(self) && position.y - self.position.y > 1)) {
    faceAlong(out, travelTo(out, situation, position));
  } else {
    out.yaw = yawTowards(self.position, position);
    steerToLand(out, self, position);
    if (isAfoot(self)) tap(out, self, Button.jump);
  }
}

/** Runs from where it last knew its foe to be, by whichever way there is ground. Cornered, it cowers. */
export function flee(out: Controls, situation: Situation): void {
  const { mind, foeYaw, foeMetres } = situation;
  if (mind.foe.id === NONE || foeMetres > SAFE_METRES) return;
  for (let eighths = 0; eighths < 3; eighths++) {
    for (const side of [mind.turning, -mind.turning]) {
      const yaw = foeYaw + PI + (side * eighths * PI) / 4;
      if (!walk(out, situation, yaw)) continue;
      mind.turning = side;
      faceAlong(out, yaw);
      out.buttons |= Button.sprint;
      return;
    }
  }
  out.yaw = foeYaw;
  out.buttons |= Button.crouch;
}

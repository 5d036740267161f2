// Getting somewhere: when to plan, which corner to make for, and what to do when something is in the way.
import { Button, type Controls } from '../../sim/intent.ts';
import { hypot } from '../../sim/math/scalar.ts';
import { PI, wrapAngle, yawOf } from '../../sim/math/trig.ts';
import {
  addScaled,
  areWithin,
  copy,
  distance,
  heading,
  levelDistance,
  type Vec3,
  vec3,
  yawTowards,
} from '../../sim/math/vec3.ts';
import { BODY, depthInside } from '../../sim/movement/collision.ts';
import { STEP_METRES } from '../../sim/movement/slide.ts';
import { isRiding } from '../../sim/objects/vehicles/vehicle.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { steerAlong, tap } from '../controls.ts';
import { isSafeAlong, isVoidAlong, terrainFor, WALK_PROBE_METRES } from '../footing.ts';
import type { Situation } from '../situation.ts';
import { cross, isAfoot } from './crossing.ts';
import { plan } from './planning.ts';
import { drive, isPulling } from './tracks.ts';

/** A route is kept for at least this long, and is stale once it has been left for as long. */
const KEPT_TICKS = 16;
/** Unless it is following corners all the way to its goal, it looks again this often. */
const REVIEW_TICKS = 90;
/** Bots take turns to plan, so that a crowd does not do it all on one tick. */
const TURNS = 4;
/** It plans again once its goal has moved by this much, and this fraction of the way there. */
const STRAYED = { metres: 0.75, fraction: 0.2 } as const;

/** When a corner counts as reached, how little headway in how long is a stall, and how long a way round lasts. */
const ON_FOOT = { cornerMetres: 0.3, headwayMetres: 0.6, stallTicks: 36, detourTicks: 20 } as const;
const ON_TRACKS = { cornerMetres: 0.35, headwayMetres: 0.6, stallTicks: 50, detourTicks: 45 } as const;
/** On ice it leans against this fraction of its drift. */
const SKID_FRACTION = 0.7;
const HOP_METRES = 2;
const CROWDED_METRES = 3;

const _way = vec3();

const gaitOf = ({ self }: Situation): typeof ON_FOOT | typeof ON_TRACKS => (isRiding(self) ? ON_TRACKS : ON_FOOT);

function isDue(situation: Situation, goal: Vec3): boolean {
  const { self, mind, tick } = situation;
  const { route } = mind;
  if (route.kind === 'none' || route.riding !== isRiding(self) || tick - route.followedTick > KEPT_TICKS) return true;
  if (route.kind === 'cut' && route.next === route.count) return true;
  const age = tick - route.plannedTick;
  if (route.next === route.count && !areWithin(goal, route.goal, CROWDED_METRES)) return true;
  if (age < KEPT_TICKS || (tick + self.id) % TURNS !== 0 || !isAfoot(self)) return false;
  const strayed = distance(goal, route.goal) > STRAYED.metres + STRAYED.fraction * distance(self.position, goal);
  const following = route.kind === 'whole' && route.next < route.count;
  return strayed || (!following && age > REVIEW_TICKS) || route.solids !== terrainFor(situation).solids.length;
}

/** Whether it is as near to `goal` as it can get: its route ends here, or the last few steps are blocked. */
export function isAsNearAsCanBe({ self, mind: { route } }: Situation, goal: Vec3): boolean {
  if (route.kind === 'none' || route.kind === 'cut' || distance(goal, route.goal) > STRAYED.metres) return false;
  if (route.stalledTicks > ON_FOOT.stallTicks && distance(self.position, goal) < CROWDED_METRES) return true;
  return route.next === route.count && (route.kind === 'short' || isRiding(self));
}

/** Counts the ticks without headway, and returns how far to turn aside for now: either side by turns. */
function detourOf(situation: Situation): number {
  const { self, mind, tick } = situation;
  const { route } = mind;
  const { headwayMetres, stallTicks, detourTicks } = gaitOf(situation);
  const resumed = tick - route.followedTick > KEPT_TICKS;
  route.followedTick = tick;
  // A jump on the spot is no headway, though a climb is.
  const goneMetres = (self.status === 'cling' ? distance : levelDistance)(self.position, route.headway);
  if (resumed || (route.stalledTicks <= stallTicks && goneMetres > headwayMetres)) {
    copy(route.headway, self.position);
    route.stalledTicks = 0;
  }
  if (self.status === 'free' || self.status === 'cling' || isPulling(self)) route.stalledTicks++;
  if (route.stalledTicks <= stallTicks) return 0;
  if (route.stalledTicks > stallTicks + detourTicks) {
    copy(route.headway, self.position);
    route.stalledTicks = 0;
    route.detours = (route.detours + 1) % 4;
    route.kind = 'none';
  }
  return (route.detours % 2 === 0 ? 1 : -1) * (route.detours < 2 ? PI / 2 : (3 * PI) / 4);
}

/** Keeps the route up to date, and returns the spot to make for. */
function nextSpotTo(situation: Situation, goal: Vec3): Vec3 {
  const { self, mind } = situation;
  const { route } = mind;
  if (isDue(situation, goal)) plan(situation, goal);
  const { cornerMetres } = gaitOf(situation);
  while (route.next < route.count) {
    const { position, leg } = route.corners[route.next];
    if (leg !== 'walk' || levelDistance(self.position, position) > cornerMetres) return position;
    route.next++;
  }
  return goal;
}

/** Turns the view by the little that it takes for one of the stick's eight ways to be `yaw`, or it would drift off course. */
function lineUp(out: Controls, yaw: number): void {
  const eighth = PI / 4;
  out.yaw = yaw - Math.round(wrapAngle(yaw - out.yaw) / eighth) * eighth;
}

function yawAgainstSkid({ velocity }: Readonly<Fighter>, yaw: number): number {
  const speed = hypot(velocity.x, velocity.z);
  const skid = speed > 1 ? SKID_FRACTION / speed : 0;
  heading(_way, yaw);
  return yawOf(_way.x - velocity.x * skid, _way.z - velocity.z * skid);
}

function isAtWall({ self, terrain }: Situation, yaw: number): boolean {
  addScaled(_way, self.position, heading(_way, yaw), BODY.radius).y += STEP_METRES;
  return depthInside(terrain, _way, BODY) > 0;
}

/** Works the stick and the jump button so as to get to `goal`, and returns the way that it is going. */
export function travelTo(out: Controls, situation: Situation, goal: Vec3): number {
  const { self, mind, grip, tick } = situation;
  const { route } = mind;
  const { position } = self;
  const spot = nextSpotTo(situation, goal);
  const yaw = yawTowards(position, spot);
  if (spot !== goal && route.corners[route.next].leg !== 'walk') {
    if (isAfoot(self)) return cross(out, situation);
    route.kind = 'none';
    return yaw;
  }

  const detour = detourOf(situation);
  const metres = levelDistance(position, spot);
  if (isRiding(self)) {
    // A vehicle never leaves the mesh for the last few steps.
    if (spot !== goal) drive(out, situation, yaw, detour);
  } else if (detour !== 0 && isSafeAlong(situation, yaw + detour, WALK_PROBE_METRES)) {
    steerAlong(out, yaw + detour);
  } else if (isVoidAlong(terrainFor(situation), position, yaw, Math.min(metres, WALK_PROBE_METRES))) {
    if (spot === goal) route.kind = 'short';
    else if (tick - route.plannedTick >= KEPT_TICKS) route.kind = 'none';
  } else {
    if (spot !== goal) lineUp(out, yaw);
    steerAlong(out, grip < 1 ? yawAgainstSkid(self, yaw) : yaw);
    // A perch may be too small for the mesh, and what hems it in may be low enough to jump.
    const perched = spot === goal && route.kind !== 'open' && metres < HOP_METRES && goal.y > position.y + STEP_METRES;
    const walled = route.stalledTicks > ON_FOOT.detourTicks && isAtWall(situation, yaw);
    if ((perched || walled) && route.stalledTicks > ON_FOOT.detourTicks && isAfoot(self)) tap(out, self, Button.jump);
  }
  return yaw;
}

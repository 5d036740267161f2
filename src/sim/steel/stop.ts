// Solid weapons. Each is stopped by the world as its wielder saw it and pushes nothing, so a client predicts its own.

import { createMotion, type Motion, ownMotion, seenMotion } from '../combat/sight.ts';
import { crowdIn, lastSeenPosition } from '../crowd.ts';
import { SIDES } from '../intent.ts';
import { boxAround, createBox } from '../math/box.ts';
import { gather } from '../math/grid.ts';
import { areWithin } from '../math/vec3.ts';
import { createPose } from '../pose/pose.ts';
import { repose } from '../pose/solve.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import { terrainOf, type World } from '../state/world.ts';
import type { Wielding } from './obstacles.ts';
import { restingMoment, stopWeapon } from './resolve.ts';
import { isDeflected, steelCodec } from './steel.ts';

/** From a fighter's feet, no weapon reaches farther. */
const ARMS_METRES = 2.8;
/** Keys keep a weapon over the floor that its wielder stands on. */
const FLOOR_METRES = 0.05;

const _own = createMotion();
const _seen: Motion[] = [];
const _pose = createPose();
const _area = createBox();
const _reach = createBox();
const _found: number[] = [];
/**
 * Weapons move one at a time, so that two never enter the same space: real arms before keyed ones, which therefore give
 * way. The order goes by nothing that the order in memory could change.
 */
const compareTurns = (a: Fighter, b: Fighter): number =>
  Number(b.intent.vr) - Number(a.intent.vr) ||
  b.lagTicks - a.lagTicks ||
  a.position.x - b.position.x ||
  a.position.z - b.position.z;

const trackedIn = ({ fighters }: World): Fighter[] => fighters.filter((each) => each.intent.vr && isInArena(each));

export function stopAllWeapons(world: World): void {
  const tracked = trackedIn(world).sort(compareTurns);
  for (const fighter of tracked) stopWeapons(world, fighter, tracked);
  for (const fighter of world.fighters) if (!fighter.intent.vr) stopWeapons(world, fighter, tracked);
}

const isIdle = ({ steel }: Fighter['hands'][number]): boolean =>
  steel.touching === 'nothing' && !steel.ghostly && steel.stopMoment === 0;

function isNearWalls(world: World, { position }: Fighter): boolean {
  boxAround(_reach, position, ARMS_METRES);
  _reach.min.y = position.y + FLOOR_METRES;
  _reach.max.y = position.y + ARMS_METRES + 1;
  return gather(_found, terrainOf(world).grid, _reach) > 0;
}

/** Nobody steers a keyed weapon clear of another, so those stop each other only in a blow. */
export function stopWeapons(world: World, fighter: Fighter, tracked = trackedIn(world)): void {
  if (!isInArena(fighter) || fighter.intent.overdue) return;
  const { position, intent, hands } = fighter;
  const others = (intent.vr ? crowdIn(world, fighter, boxAround(_area, position, 2 * ARMS_METRES)) : tracked).filter(
    (other) => {
      const { present, feet } = lastSeenPosition(_pose, world, fighter, other.id);
      return other !== fighter && present && areWithin(position, feet, 2 * ARMS_METRES);
    },
  );
  if (!intent.vr && others.length === 0 && hands.every(isIdle) && !isNearWalls(world, fighter)) return;

  while (_seen.length < others.length) _seen.push(createMotion());
  const neighbours = others
    .map((other, at) => ({
      fighter: other,
      ...seenMotion(_seen[at], world, fighter, other),
      isUnmoved: fighter.lagTicks === 0 && compareTurns(fighter, other) < 0,
    }))
    .filter(({ to }) => to.present);
  ownMotion(_own, world, fighter);
  const stopped = intent.vr ? undefined : SIDES.find((side) => hands[side].steel.stopMoment > 0);
  if (stopped !== undefined) rewindMove(world, { fighter, side: stopped, ..._own });
  let moved = false;
  for (const side of SIDES) {
    const { steel } = hands[side];
    const wasAway = isDeflected(steel) || steel.ghostly;
    stopWeapon(world, { fighter, side, ..._own }, neighbours);
    steelCodec.round(steel);
    moved ||= wasAway || isDeflected(steel) || steel.ghostly;
  }
  if (moved) repose(world, fighter);
}

/** A keyed arm can be stopped whole. */
function rewindMove(world: World, wielding: Wielding): void {
  const { fighter, side, to } = wielding;
  const { activeTicks } = world.content.moves[to.held[side].move];
  fighter.animator.time -= (1 - restingMoment(wielding)) / activeTicks;
  fighter.hands[side].steel.stopMoment = 0;
  repose(world, fighter);
  ownMotion(_own, world, fighter);
}

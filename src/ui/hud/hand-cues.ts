// What the player's hands have, or could have.
import type { MatchScene } from '../../match/session.ts';
import { HEAVE_TICKS } from '../../sim/hands/clinch.ts';
import { MAX_HOLD_TICKS } from '../../sim/hands/grabs.ts';
import { handActionOf } from '../../sim/hands/hand-button.ts';
import { weaponToCall } from '../../sim/hands/recall.ts';
import { findAtHand } from '../../sim/hands/snatches.ts';
import { distance } from '../../sim/math/vec3.ts';
import type { ObjectPose } from '../../sim/objects/object-pose.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import { type Cue, cue } from './hud.ts';

const NEAR_METRES = 2;

/** Either side of a grab has a second in which to act. */
export function clinchCue({ status, statusTicks, clinch }: Fighter): Cue | null {
  if (status === 'held') return cue('Held!', 'Struggle: {struggle}.', statusTicks / MAX_HOLD_TICKS, 'bad');
  if (status !== 'grab') return null;
  return cue(
    'Throw them',
    'To throw, {hurl}. A wait adds force.',
    Math.min(1, clinch.ticks / HEAVE_TICKS.full),
    'good',
  );
}

/** The one that the Hand button would take, or the nearest that a real hand could reach for. */
function itemAtHand({ world, objectPoses }: MatchScene, self: Fighter): ObjectPose | undefined {
  const isLying = ({ present, type, motion }: ObjectPose): boolean =>
    present && type === 'item' && motion === 'resting';
  const metresTo = ({ position }: ObjectPose): number => distance(position, self.position);
  const near = objectPoses.filter((pose) => isLying(pose) && metresTo(pose) < NEAR_METRES);
  if (near.length === 0 || self.intent.vr) return near.sort((a, b) => metresTo(a) - metresTo(b))[0];
  const found = handActionOf(world, self) === 'stoop' && findAtHand(world, self, self.leadSide);
  return found ? near.find((pose) => pose === objectPoses[found.id]) : undefined;
}

export function holdingsCue(scene: MatchScene, self: Fighter): Cue | null {
  const { world } = scene;
  const { items, weapons } = world.content;
  if (!isInArena(self)) return null;
  const carried = world.objects[self.item];
  if (carried) {
    const { name, trigger, fuseTicks } = items[carried.spec];
    if (fuseTicks > 0) return cue(name, 'Throw it: {toss}.', carried.fuseTicks / fuseTicks, 'bad');
    return cue(name, trigger === 'bite' ? 'Use it: {eat}.' : 'Throw it: {toss}.', null, 'plain');
  }
  const near = itemAtHand(scene, self);
  if (near) return cue(items[near.spec].name, `${items[near.spec].description} Take it: {hand}.`, null, 'plain');
  const away = weaponToCall(world, self, self.leadSide);
  return away ? cue(weapons[away.spec].name, 'Call it back: {hand}.', null, 'plain') : null;
}

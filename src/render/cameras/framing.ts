// What the orbit camera should show. Framing moves and tilts the camera, and never changes its yaw.

import type { MatchScene } from '../../match/session.ts';
import { clamp, inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { add, copy, distance, levelDistance, mix, scale, set, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { hasGroundBelow } from '../../sim/movement/collision.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { specOf, terrainOf } from '../../sim/state/world.ts';

export interface Framing {
  /** The point that the camera orbits. */
  readonly focus: Vec3;
  /** How far behind the focus the camera sits, and how far to one side. */
  armMetres: number;
  shoulderMetres: number;
  /** How much more steeply it looks down than the player has aimed it. */
  tiltRadians: number;
}

export const createFraming = (): Framing => ({ focus: vec3(), armMetres: 0, shoulderMetres: 0, tiltRadians: 0 });

export const FOCUS_HEIGHT_METRES = 1.5;
const ARM_METRES = 4;

/** The closer an opponent, the farther the camera must step aside to see past the player's back. */
export const SHOULDER_METRES = { alone: 0.8, duelling: 3 };
/** It also climbs, to see the weapons over the player's shoulders. */
const DUEL_TILT_RADIANS = 0.08;
const DUEL_RANGE_METRES = { near: 2, far: 6 };

/** In a crowd it draws back and climbs, to see over whoever stands behind the player. A single opponent does not count. */
const CROWD = { fewest: 1, most: 5, nearMetres: 5, farMetres: 9, armMetres: 3.4, tiltRadians: 0.24 };
/** It draws back and looks higher by this much for each whole size by which an opponent is larger than a fighter. */
const GIANT = { nearMetres: 7, farMetres: 14, upMetres: 0.6, armMetres: 2 };
/** A tank is taller and wider than its crew, and fights at a distance. */
const RIDING = { upMetres: 1.2, armMetres: 3 };

/** A jump is best judged against ground that stays in view, so the camera rises by only part of it. */
const JUMP_FOLLOW_FRACTION = 0.7;

export const isOverGround = ({ world }: MatchScene, feet: Vec3): boolean => hasGroundBelow(terrainOf(world), feet);

function nearestOpponentMetres({ world, you }: MatchScene): number {
  const self = world.fighters[you];
  let nearest = Number.POSITIVE_INFINITY;
  for (const other of world.fighters) {
    if (areOpponents(self, other)) nearest = Math.min(nearest, levelDistance(self.position, other.position));
  }
  return nearest;
}

/** From 0 to 1. An opponent counts for less the farther off it is, so that none changes the view by a step. */
function crowdingOf({ world, you }: MatchScene): number {
  const self = world.fighters[you];
  let count = 0;
  for (const other of world.fighters) {
    if (!areOpponents(self, other)) continue;
    count += 1 - inverseLerp(levelDistance(self.position, other.position), CROWD.nearMetres, CROWD.farMetres);
  }
  return inverseLerp(count, CROWD.fewest, CROWD.most);
}

function loomingOf({ world, you }: MatchScene): number {
  const self = world.fighters[you];
  let looming = 0;
  for (const other of world.fighters) {
    if (!areOpponents(self, other)) continue;
    const far = inverseLerp(levelDistance(self.position, other.position), GIANT.nearMetres, GIANT.farMetres);
    looming = Math.max(looming, (specOf(world, other).size - 1) * (1 - far));
  }
  return looming;
}

/** `footing` is the last ground that the player was over. */
export function frameFighter(out: Framing, scene: MatchScene, footing: Vec3): void {
  const { feet } = scene.poses[scene.you];
  const height = Math.max(0, feet.y - footing.y);
  set(out.focus, feet.x, feet.y - height * (1 - JUMP_FOLLOW_FRACTION) + FOCUS_HEIGHT_METRES, feet.z);
  const crowding = crowdingOf(scene);
  const looming = loomingOf(scene);
  out.focus.y += GIANT.upMetres * looming;
  out.armMetres = ARM_METRES + height * 0.6 + CROWD.armMetres * crowding + GIANT.armMetres * looming;
  const apart = inverseLerp(nearestOpponentMetres(scene), DUEL_RANGE_METRES.near, DUEL_RANGE_METRES.far);
  out.shoulderMetres = lerp(SHOULDER_METRES.duelling, SHOULDER_METRES.alone, Math.max(apart, crowding));
  out.tiltRadians = lerp(DUEL_TILT_RADIANS * (1 - apart), CROWD.tiltRadians, crowding);
  if (scene.world.fighters[scene.you].status !== 'ride') return;
  out.focus.y += RIDING.upMetres;
  out.armMetres += RIDING.armMetres * (1 - crowding / 2);
  out.shoulderMetres = SHOULDER_METRES.alone;
  out.tiltRadians /= 2;
}

/** Off the stage, a player needs to see both themselves and the edge that they must get back to. */
export function frameRecovery(out: Framing, scene: MatchScene, footing: Vec3): void {
  const { feet } = scene.poses[scene.you];
  mix(out.focus, feet, footing, 0.5);
  out.focus.y = Math.max(out.focus.y, footing.y - 1) + FOCUS_HEIGHT_METRES;
  out.armMetres = ARM_METRES + 1.5 * distance(feet, footing);
  out.shoulderMetres = 0;
  out.tiltRadians = 0;
}

/** For someone with no fighter in the arena: everyone who is. */
export function frameArena(out: Framing, { poses, world }: MatchScene): void {
  const floor = terrainOf(world).spawns[0].position;
  let count = 0;
  set(out.focus, 0, 0, 0);
  for (const { present, feet } of poses) {
    if (!present) continue;
    add(out.focus, out.focus, feet);
    count++;
  }
  if (count === 0) copy(out.focus, floor);
  else scale(out.focus, out.focus, 1 / count);
  let spread = 0;
  for (const { present, feet } of poses) if (present) spread = Math.max(spread, levelDistance(feet, out.focus));
  out.focus.y = floor.y + FOCUS_HEIGHT_METRES;
  out.armMetres = clamp(5 + 1.5 * spread, 6.5, 22);
  out.shoulderMetres = 0;
  out.tiltRadians = 0;
}

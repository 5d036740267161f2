// What can stop one weapon on one tick: the arena, and others' weapons and bodies as its wielder saw them.
import { createMotion, type Motion, seenMotion } from '../combat/sight.ts';
import type { Bone } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { type Box, createBox, overlap } from '../math/box.ts';
import { gather } from '../math/grid.ts';
import { createPenetration, intoCapsule } from '../math/penetration.ts';
import { createMovingCapsule, enclose } from '../math/sweep.ts';
import { distance, set } from '../math/vec3.ts';
import { createCapsule, heldCapsule, hurtCapsule, sweepHeld } from '../pose/capsules.ts';
import type { Held, Pose } from '../pose/pose.ts';
import type { Capsule, Material, Solid } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { specOf, terrainOf, type World, weaponOf } from '../state/world.ts';

/** A weapon's guards are this much fatter than what is drawn, to be fair to a block. It is what is drawn that is solid. */
const ALLOWANCE_METRES = 0.03;
const MIN_RADIUS_METRES = 0.02;

export const solidRadiusOf = ({ radius }: Capsule): number => Math.max(MIN_RADIUS_METRES, radius - ALLOWANCE_METRES);

/** A weapon may be deflected this far out of the way that it was going, and one that is sliding farther. */
const MARGIN_METRES = 0.25;
/** Arms swing too much for a blade to rest on. */
const RESTING_BONES: readonly Bone[] = ['torso', 'head', 'leftLeg', 'rightLeg'];
/** A blade that is this deep in a body has been driven in, and is free to come out. */
const SUNK_METRES = 0.03;

export interface Obstacle {
  readonly from: Capsule;
  readonly to: Capsule;
  material: Material;
}

export interface Obstacles {
  readonly solids: Solid[];
  readonly capsules: Obstacle[];
  /** The farthest that any of them moves. */
  travelMetres: number;
}

/** One weapon, on its way from where it was on the last tick to where it is making for. */
export interface Wielding extends Motion {
  readonly fighter: Fighter;
  readonly side: Side;
}

const _area = createBox();
const _box = createBox();
const _sweep = createMovingCapsule();
const _seen = createMotion();
const _part = createCapsule();
const _bone = createCapsule();
const _penetration = createPenetration();
const _found: number[] = [];

function grow({ min, max }: Box, { x, y, z }: Box['min'], metres: number): void {
  set(min, Math.min(min.x, x - metres), Math.min(min.y, y - metres), Math.min(min.z, z - metres));
  set(max, Math.max(max.x, x + metres), Math.max(max.y, y + metres), Math.max(max.z, z + metres));
}

function empty({ min, max }: Box): void {
  set(min, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
  set(max, Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY);
}

/** `isUnmoved(other)` says that the other's weapons have yet to be stopped, and so are still where they were. */
export function findObstacles(
  world: World,
  wielding: Wielding,
  others: readonly Fighter[],
  isUnmoved: (other: Fighter) => boolean,
): Obstacles {
  const { fighter, side, from, to } = wielding;
  empty(_area);
  const { guards, extentMetres } = weaponOf(world, fighter, side);
  const margin = MARGIN_METRES + (fighter.hands[side].steel.touching === 'nothing' ? 0 : extentMetres / 2);
  for (const part of guards) {
    enclose(_box, sweepHeld(_sweep, from, to, side, part));
    grow(_area, _box.min, margin);
    grow(_area, _box.max, margin);
  }
  const { solids, grid } = terrainOf(world);
  const out: Obstacles = { solids: [], capsules: [], travelMetres: 0 };
  for (let at = 0, count = gather(_found, grid, _area); at < count; at++) out.solids.push(solids[_found[at]]);

  const mine = to.held[side];
  const cuts = mine.state === 'live';
  for (const other of others) {
    const seen = seenMotion(_seen, world, fighter, other);
    if (!seen.to.present || (cuts && other.team === fighter.team)) continue;
    const end = isUnmoved(other) ? seen.from : seen.to;
    for (const theirSide of SIDES) {
      if (!stops(world, seen.to.held[theirSide], mine, fighter)) continue;
      for (const part of weaponOf(world, other, theirSide).guards) {
        addCapsule(out, part.material, seen.from, end, (capsule, pose) => heldCapsule(capsule, pose, theirSide, part));
      }
    }
    if (!fighter.intent.vr || cuts || isSunkIn(world, wielding, other, seen.from)) continue;
    const { build } = specOf(world, other);
    for (const bone of RESTING_BONES) {
      addCapsule(out, 'flesh', seen.from, seen.to, (capsule, pose) => hurtCapsule(capsule, pose, build, bone));
    }
  }
  return out;
}

function stops(world: World, theirs: Held, mine: Held, wielder: Fighter): boolean {
  if (theirs.solidity === 'none') return false;
  // A live blade is stopped by what its own wielder saw. One that is seen late would only plough through.
  if (theirs.state === 'live') return wielder.lagTicks === 0;
  return mine.state !== 'live' || (theirs.solidity === 'firm' && world.content.moves[mine.move].blockable);
}

function addCapsule(
  out: Obstacles,
  material: Material,
  fromPose: Pose,
  toPose: Pose,
  place: (capsule: Capsule, pose: Pose) => Capsule,
): void {
  empty(_box);
  for (const { a, b, radius } of [place(_part, fromPose), place(_bone, toPose)]) {
    grow(_box, a, radius);
    grow(_box, b, radius);
  }
  if (!overlap(_area, _box)) return;
  const from = place(createCapsule(), fromPose);
  const to = place(createCapsule(), toPose);
  out.capsules.push({ from, to, material });
  out.travelMetres = Math.max(out.travelMetres, distance(from.a, to.a), distance(from.b, to.b));
}

function isSunkIn(world: World, { fighter, side, from }: Wielding, other: Fighter, pose: Pose): boolean {
  const { build } = specOf(world, other);
  return weaponOf(world, fighter, side).guards.some((part) => {
    const { a, b } = heldCapsule(_part, from, side, part);
    return RESTING_BONES.some((bone) => {
      hurtCapsule(_bone, pose, build, bone);
      return (
        intoCapsule(_penetration, a, b, _bone.a, _bone.b, solidRadiusOf(part) + solidRadiusOf(_bone)) > SUNK_METRES
      );
    });
  });
}

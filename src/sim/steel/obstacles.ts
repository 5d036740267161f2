// What can stop one weapon on one tick: the arena, and others' weapons and bodies as its wielder saw them.
import { type Combatant, mayComeWithin } from '../combat/sight.ts';
import type { Bone } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { type Box, boxAlong, createBox, overlap, pad, widen } from '../math/box.ts';
import { gather } from '../math/grid.ts';
import { createMovingCapsule, enclose, nearestPoints } from '../math/sweep.ts';
import { copy, distance, type Vec3, vec3 } from '../math/vec3.ts';
import { createCapsule, heldCapsule, hurtCapsule, sweepHeld } from '../pose/capsules.ts';
import { type Held, placingOf } from '../pose/pose.ts';
import type { Capsule, Material, Solid } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { specOf, terrainOf, type World, weaponOf } from '../state/world.ts';
import { travelOf } from './steel.ts';

/** A weapon's guards are this much fatter than what is drawn, to be fair to a block. It is what is drawn that is solid. */
const ALLOWANCE_METRES = 0.03;
const MIN_RADIUS_METRES = 0.02;

export const solidRadiusOf = ({ radius }: Capsule): number => Math.max(MIN_RADIUS_METRES, radius - ALLOWANCE_METRES);

/** Arms swing too much for a blade to rest on. The rest of a body is within this of its hips. */
const RESTING_BONES: readonly Bone[] = ['torso', 'head', 'leftLeg', 'rightLeg'];
const BODY_METRES = 1.1;
/** A blade that is this deep in a body has been driven in, and is free to come out. */
const SUNK_METRES = 0.03;

export interface Obstacle {
  readonly from: Capsule;
  readonly to: Capsule;
  readonly material: Material;
  /** The farthest that any of it moves. */
  readonly travelMetres: number;
}

export interface Obstacles {
  readonly solids: readonly Solid[];
  readonly capsules: readonly Obstacle[];
}

/** One weapon, on its way from where it was on the last tick to where it is making for. */
export interface Wielding extends Combatant {
  readonly side: Side;
}

/** Another fighter, as the wielder saw them. Their weapons stay where they were if they have yet to be stopped. */
export interface Neighbour extends Combatant {
  readonly isUnmoved: boolean;
}

const _area = createBox();
const _box = createBox();
const _sweep = createMovingCapsule();
const _part = createCapsule();
const _from = createCapsule();
const _to = createCapsule();
const _near = vec3();
const _far = vec3();
const _found: number[] = [];

/** The space that a weapon could get to on this tick: its parts where it is making for, each fattened by `metres`. */
interface Scope {
  readonly fist: Vec3;
  readonly extentMetres: number;
  readonly parts: readonly Capsule[];
  readonly boxes: readonly Box[];
  readonly metres: number;
}

function solidsNear(world: World, { fighter, side, from, to }: Wielding, margin: number): Solid[] {
  const { min, max } = _area;
  copy(min, to.arms[side].end);
  copy(max, min);
  for (const part of weaponOf(world, fighter, side).guards) {
    enclose(_box, sweepHeld(_sweep, from, to, side, part));
    min.y = Math.min(min.y, _box.min.y - margin);
    max.y = Math.max(max.y, _box.max.y + margin);
    widen(_area, pad(_box, margin));
  }
  const { solids, grid } = terrainOf(world);
  return Array.from({ length: gather(_found, grid, _area) }, (_, at) => solids[_found[at]]);
}

/** All that the weapon could touch if it were deflected by up to `margin` from its way, with or without `bodies`. */
export function findObstacles(
  world: World,
  wielding: Wielding,
  neighbours: readonly Neighbour[],
  margin: number,
  bodies: boolean,
): Obstacles {
  const { fighter, side, from, to } = wielding;
  const { guards, extentMetres } = weaponOf(world, fighter, side);
  const parts = guards.map((part) => heldCapsule(createCapsule(), to, side, part));
  const metres = margin + travelOf(placingOf(from, side), placingOf(to, side), extentMetres);
  const boxes = parts.map((part) => boxOf(createBox(), part, 0));
  const scope = { fist: to.arms[side].end, extentMetres, parts, boxes, metres };
  const mine = to.held[side];
  const cuts = mine.state === 'live';
  const capsules: Obstacle[] = [];
  for (const other of neighbours) {
    if (cuts && other.fighter.team === fighter.team) continue;
    for (const each of SIDES)
      if (stops(world, other.to.held[each], mine, fighter)) addWeapon(capsules, world, scope, other, each);
    if (bodies && fighter.intent.vr && !cuts) addBody(capsules, world, scope, wielding, other);
  }
  return { solids: solidsNear(world, wielding, margin), capsules };
}

function stops(world: World, theirs: Held, mine: Held, wielder: Fighter): boolean {
  if (theirs.solidity === 'none') return false;
  // A live blade is stopped by what its own wielder saw. One that is seen late would only plough through.
  if (theirs.state === 'live') return wielder.lagTicks === 0;
  return mine.state !== 'live' || (theirs.solidity === 'firm' && world.content.moves[mine.move].blockable);
}

const gapBetween = (p: Capsule, q: Capsule): number =>
  nearestPoints(_near, _far, p.a, p.b, q.a, q.b) - p.radius - q.radius;

const copyOf = ({ a, b, radius }: Capsule): Capsule => ({ a: copy(vec3(), a), b: copy(vec3(), b), radius });

/** `from` and `to` are only lent. Most are out of reach, which their boxes show for a fraction of the cost. */
function addIfWithin(
  out: Obstacle[],
  { parts, boxes, metres }: Scope,
  from: Capsule,
  to: Capsule,
  material: Material,
): void {
  const travelMetres = Math.max(distance(from.a, to.a), distance(from.b, to.b));
  const reach = metres + travelMetres;
  boxOf(_box, to, reach);
  if (parts.some((part, at) => overlap(_box, boxes[at]) && gapBetween(part, to) < reach))
    out.push({ from: copyOf(from), to: copyOf(to), material, travelMetres });
}

function boxOf(out: Box, { a, b, radius }: Capsule, margin: number): Box {
  boxAlong(out, a, b, radius + margin);
  out.min.y = Math.min(a.y, b.y) - radius - margin;
  out.max.y = Math.max(a.y, b.y) + radius + margin;
  return out;
}

function addWeapon(out: Obstacle[], world: World, scope: Scope, other: Neighbour, side: Side): void {
  const { from, fighter } = other;
  const to = other.isUnmoved ? from : other.to;
  const { guards, extentMetres } = weaponOf(world, fighter, side);
  if (
    !mayComeWithin(
      scope.metres + scope.extentMetres + extentMetres,
      scope.fist,
      scope.fist,
      from.arms[side].end,
      to.arms[side].end,
    )
  )
    return;
  for (const part of guards)
    addIfWithin(out, scope, heldCapsule(_from, from, side, part), heldCapsule(_to, to, side, part), part.material);
}

function addBody(
  out: Obstacle[],
  world: World,
  scope: Scope,
  wielding: Wielding,
  { fighter, from, to }: Neighbour,
): void {
  if (!mayComeWithin(scope.metres + scope.extentMetres + BODY_METRES, scope.fist, scope.fist, from.hips, to.hips))
    return;
  const { build } = specOf(world, fighter);
  const bones: Obstacle[] = [];
  for (const bone of RESTING_BONES)
    addIfWithin(bones, scope, hurtCapsule(_from, from, build, bone), hurtCapsule(_to, to, build, bone), 'flesh');
  const isSunk = (part: Capsule): boolean => {
    heldCapsule(_part, wielding.from, wielding.side, part);
    return bones.some((bone) => gapBetween(_part, bone.from) < -SUNK_METRES - 2 * ALLOWANCE_METRES);
  };
  if (bones.length > 0 && !weaponOf(world, wielding.fighter, wielding.side).guards.some(isSunk)) out.push(...bones);
}

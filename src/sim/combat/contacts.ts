// Blows against bodies and the steel in their way, as the attacker saw them. A contact is only a request: see settle.ts for what comes of it.

import { BONES, type Bone, emit } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { createBox, pad, widen } from '../math/box.ts';
import { invert, quat, rotate } from '../math/quat.ts';
import { createMovingCapsule, enclose, type MovingCapsule } from '../math/sweep.ts';
import { add, addScaled, distance, length, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { sweepHeld } from '../pose/capsules.ts';
import type { Pose } from '../pose/pose.ts';
import { strikingPartsOf, type Terrain } from '../specs.ts';
import { areOpponents, type Fighter } from '../state/fighter.ts';
import { type PendingHit, specOf, terrainOf, type World, weaponOf } from '../state/world.ts';
import { hasBeenHitBy, hasLanded, markHitBy } from './attack.ts';
import { bodiesIn, hasActiveWeapon, isStriking } from './broad-phase.ts';
import { blockingMaterialOf, drawnDefenceOf, firstInterception, type Interception } from './interception.ts';
import { openHit } from './pending.ts';
import { createMotion, type Motion, mayComeWithin, ownMotion, seenMotion } from './sight.ts';
import { isDrivingHome, spendWeapon } from './strokes.ts';
import { BODY_EXTENT_METRES, firstTouchOnBody, type Touch } from './touch.ts';

/** What is left of a blow that lands with the haft or the flat, */
export const GLANCING_POWER = 0.6;
/** and of one that has already hit somebody, unless it carries. */
const FOLLOW_THROUGH_POWER = 0.5;

/** A haft brushes limbs aside, or an outstretched arm would rob every blow whose head is about to land. */
const STOPS_A_HAFT: readonly Bone[] = ['torso', 'head'];
/** A blade slaps when it moves within 30° of straight at its flat. This is the square of that angle's tangent. */
const SLAP_TANGENT_SQUARED = 1 / 3;

/** A foot, or a body that lies or leans on stone, may be this far inside it. */
const SUNK_METRES = 0.12;

/** A shield may be held this much farther out than any of the body. */
const SHIELD_METRES = 0.4;
/** How long a real arm's weapon stays where its blow met steel, and where it bit into a body. */
const HOLD_TICKS = { steel: 5, flesh: 4 } as const;

const _own = createMotion();
const _seen = createMotion();
const _edge = createMovingCapsule();
const _haft = createMovingCapsule();
const _tip = vec3();
const _course = vec3();
const _toWeapon = quat();
const _area = createBox();
const _haftArea = createBox();

/** What a blow met first of one target. */
interface Contact {
  readonly target: Fighter;
  readonly met: Interception | (Touch & { readonly glancing: boolean });
}

export function findContacts(world: World, attacker: Fighter): void {
  if (!hasActiveWeapon(world, attacker)) return;
  const own = ownMotion(_own, world, attacker);
  if (!own.to.present) return;
  for (const side of SIDES) {
    if (!isStriking(own.to.held[side])) continue;
    const contacts = sweep(world, attacker, own, side);
    if (contacts.length > 0) strike(world, attacker, own, side, contacts);
  }
}

function sweep(world: World, attacker: Fighter, own: Motion, side: Side): Contact[] {
  const { attack, move, flaw } = own.to.held[side];
  const weapon = weaponOf(world, attacker, side);
  const parts = strikingPartsOf(weapon, world.content.moves[move]);
  const edge = sweepHeld(_edge, own.from, own.to, side, parts.edge);
  const haft = parts.haft && sweepHeld(_haft, own.from, own.to, side, parts.haft);
  enclose(_area, edge);
  if (haft) {
    enclose(_haftArea, haft);
    widen(_area, _haftArea);
  }
  const metres = weapon.extentMetres + BODY_EXTENT_METRES;
  const wielder = { fighter: attacker, ...own };
  const contacts: Contact[] = [];
  for (const target of bodiesIn(world, attacker, pad(_area, SHIELD_METRES))) {
    if (!areOpponents(attacker, target) || hasBeenHitBy(target, attack)) continue;
    const seen = { fighter: target, ...seenMotion(_seen, world, attacker, target) };
    if (!seen.to.present || !mayComeWithin(metres, edge.from.pivot, edge.to.pivot, seen.from.hips, seen.to.hips))
      continue;
    const { build } = specOf(world, target);
    const steel = flaw === 'ghostly' ? null : firstInterception(world, seen, wielder, side);
    const drivesHome = isDrivingHome(attacker.hands[side]);
    const cut = drivesHome ? null : firstTouchOnBody(edge, seen, build, BONES);
    const touch = drivesHome ? null : (cut ?? (haft && firstTouchOnBody(haft, seen, build, STOPS_A_HAFT)));
    const first = steel && steel.moment <= (touch?.moment ?? 1) ? steel : touch;
    if (!first || isBehindArena(terrainOf(world), own.to, edge, seen.to, first.point)) continue;
    if ('defence' in first) {
      contacts.push({ target, met: first });
      continue;
    }
    const drawn = drawnDefenceOf(world, seen, wielder, side);
    // Only a tracked hand can turn the flat to its target.
    const glancing = !cut || (parts.flats && attacker.intent.vr && isSlapping(edge, own, side));
    contacts.push({
      target,
      met: drawn ? { ...drawn, moment: first.moment, point: first.point } : { ...first, glancing },
    });
  }
  return contacts;
}

function strike(world: World, attacker: Fighter, own: Motion, side: Side, contacts: readonly Contact[]): void {
  const { attack, move, flaw, state } = own.to.held[side];
  const stopMoment = Math.min(...contacts.map(({ met }) => ('defence' in met ? met.moment : 1)));
  // Settled before the first of this tick's contacts, so that the order of the targets favours none of them.
  const isFollowThrough = !world.content.moves[move].carries && hasLanded(world, attack);
  for (const { target, met } of contacts) {
    if (met.moment > stopMoment) continue;
    if (state === 'live') {
      const { to } = seenMotion(_seen, world, attacker, target);
      const hit = Object.assign(openHit(world, attacker, side, own.to, target, to), met, { tick: world.tick });
      hit.stopped = hit.defence !== 'none';
      hit.power *= (isFollowThrough ? FOLLOW_THROUGH_POWER : 1) * (hit.glancing ? GLANCING_POWER : 1);
      if (hit.glancing && (flaw === 'none' || flaw === 'unwound')) hit.flaw = 'glancing';
      land(world, attacker, own, hit);
    } else if (!('defence' in met)) {
      markHitBy(target, attack);
      Object.assign(emit(world, 'pass', attacker.id, target.id, met.point), { hand: side, flaw });
    }
  }
}

/** Has the weapon stop where it met steel, or bite where it met a body. Hitstop is a keyed weapon's bite. */
function land(world: World, attacker: Fighter, { to }: Motion, hit: PendingHit): void {
  const { steel } = attacker.hands[hit.hand];
  if (attacker.intent.vr) spendWeapon(world, attacker, hit.hand);
  else if (!hit.stopped) return;
  if (steel.stopMoment > 0 && !hit.stopped) return;
  steel.stopMoment = Math.max(hit.moment, 1 / 256);
  subtract(steel.point, hit.point, to.arms[hit.hand].end);
  if (!attacker.intent.vr) return;
  steel.touching = hit.stopped ? blockingMaterialOf(world, hit) : 'flesh';
  steel.holdTicks = hit.stopped ? HOLD_TICKS.steel : HOLD_TICKS.flesh;
}

function isWalledOff(terrain: Terrain, from: Vec3, to: Vec3): boolean {
  return (1 - castRay(terrain, from, to)) * distance(from, to) > SUNK_METRES;
}

/** Whether the attacker's arm, the weapon, or the limb that it touched has passed through the arena on the way there. */
function isBehindArena(
  terrain: Terrain,
  attacker: Pose,
  { from, to }: MovingCapsule,
  target: Pose,
  point: Vec3,
): boolean {
  const chest = vec3(attacker.feet.x, attacker.neck.y, attacker.feet.z);
  const inTarget = vec3(target.feet.x, point.y, target.feet.z);
  // The part of the weapon that is now at the point, as it was when the tick began.
  const before = addScaled(vec3(), from.pivot, from.b, Math.min(1, distance(to.pivot, point) / (length(to.b) || 1)));
  return (
    castRay(terrain, chest, to.pivot) < 1 ||
    [to.pivot, before, inTarget].some((each) => isWalledOff(terrain, each, point))
  );
}

/** Whether the flat leads. Only the arm's own motion counts, and not the body's through the arena. */
function isSlapping(edge: MovingCapsule, { from, to }: Motion, side: Side): boolean {
  subtract(_course, add(_course, edge.to.pivot, edge.to.b), to.feet);
  subtract(_course, _course, subtract(_tip, add(_tip, edge.from.pivot, edge.from.b), from.feet));
  const { x, y, z } = rotate(_course, _course, invert(_toWeapon, to.held[side].rotation));
  return y * y + z * z < x * x * SLAP_TANGENT_SQUARED;
}

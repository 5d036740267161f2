// Things going into hands and out of them. Nothing else changes who holds a weapon or an item.
import { LEFT, otherSide, RIGHT, SIDES, type Side } from '../intent.ts';
import { frontOf } from '../math/quat.ts';
import { hypot } from '../math/scalar.ts';
import { atan2, yawOf } from '../math/trig.ts';
import { addScaled, dot, heading, type Vec3, vec3 } from '../math/vec3.ts';
import { missileOf } from '../objects/kinds.ts';
import { bringerOf, emitMissileEvent, setFlying, waistOf } from '../objects/loose.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import { NONE, type WeaponSpec } from '../specs.ts';
import { type Fighter, setStatus } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { type FighterContext, mainSideOf, moveOf, type World, weaponOf } from '../state/world.ts';
import { steelCodec } from '../steel/steel.ts';

const FALLING = vec3(0, 2, 0);
const FREE_STEEL = steelCodec.create();

const readHands = poseReader('present', 'arms', 'held');
const _pose = createPose();
const _centre = vec3();
const _front = vec3();
const _way = vec3();

const sideHolding = (fighter: Fighter, id: number, { hand }: GameObject): Side =>
  fighter.item === id ? hand : fighter.held[LEFT] === id ? LEFT : RIGHT;

/** What a hand would throw: an item, or else its weapon. `NONE` if it has neither. */
export const thrownFrom = ({ objects }: FighterContext, { item, held }: Fighter, side: Side): number =>
  item !== NONE && objects[item].hand === side ? item : held[side];

/** Whether a hand can take a body or an item. A shield or a second weapon leaves the fingers enough room, and an only hand has to. */
export function hasFingersFree(world: FighterContext, fighter: Fighter, side: Side): boolean {
  const { vr, tracking } = fighter.intent;
  const isOnly = vr && !tracking.grips[otherSide(side)].tracked;
  return isOnly || side !== mainSideOf(world, fighter) || !weaponOf(world, fighter, side).offence;
}

const needsBothHands = ({ offence }: WeaponSpec): boolean => Boolean(offence?.secondHand);

/** Whether a weapon and what is in the other hand rule each other out. */
const clashes = (world: FighterContext, fighter: Fighter, side: Side, weapon: WeaponSpec): boolean =>
  fighter.held[otherSide(side)] !== NONE &&
  (needsBothHands(weapon) || needsBothHands(weaponOf(world, fighter, otherSide(side))));

/** Whether a hand can take a weapon with nothing being dropped for it. */
export const hasRoomFor = (world: FighterContext, fighter: Fighter, side: Side, weapon: WeaponSpec): boolean =>
  fighter.held[side] === NONE && !clashes(world, fighter, side, weapon);

/** The hand that has room for a weapon, `preferred` first. */
export const roomFor = (
  world: FighterContext,
  fighter: Fighter,
  weapon: WeaponSpec,
  preferred: Side,
): Side | undefined => [preferred, otherSide(preferred)].find((side) => hasRoomFor(world, fighter, side, weapon));

/** Whatever a hand was doing with one weapon does not go on with another. */
function changeWeapon(world: World, fighter: Fighter, side: Side, id: number): void {
  const hand = fighter.hands[side];
  fighter.held[side] = id;
  Object.assign(hand, { attack: 0, pass: 0, flaw: 'none', windUpTicks: 0, spent: false, steadied: false });
  Object.assign(hand.trail, { x: 0, y: 0 });
  steelCodec.copy(hand.steel, FREE_STEEL);
  if (hand.grip !== 'open') hand.grip = 'clenched';
  if (moveOf(world, fighter)?.verb === 'strike') setStatus(fighter, 'free');
  fighter.action.chainMove = NONE;
}

/** Sends a held object off from where it is, harmless as yet. */
export function letGoOf(world: World, id: number, velocity: Vec3): GameObject {
  const object = world.objects[id];
  const fighter = world.fighters[object.holder];
  const side = sideHolding(fighter, id, object);
  const { present, arms, held } = readHands(_pose, world.poses, fighter.id, world.tick - 1);
  const { centreMetres } = missileOf(world.content, object);
  if (present) addScaled(_centre, arms[side].end, frontOf(_front, held[side].rotation), centreMetres);
  else waistOf(_centre, fighter);
  object.yaw = hypot(velocity.x, velocity.z) > 0 ? yawOf(velocity.x, velocity.z) : fighter.yaw;
  object.pitch = present ? atan2(_front.y, dot(_front, heading(_way, object.yaw))) : 0;
  if (fighter.item === id) fighter.item = NONE;
  else changeWeapon(world, fighter, side, NONE);
  return setFlying(world, id, fighter, _centre, velocity);
}

export const letFall = (world: World, id: number): GameObject => letGoOf(world, id, FALLING);

/** A launch or a fall costs a fighter all that it did not bring, so nobody can keep another's weapon for good. */
export function dropBorrowed(world: World, fighter: Fighter): void {
  for (const id of [fighter.item, ...fighter.held])
    if (id !== NONE && bringerOf(world, id) !== fighter) letFall(world, id);
}

/** Puts a loose object in a hand, and drops whatever is in its way. */
export function take(world: World, fighter: Fighter, side: Side, id: number): void {
  const object = world.objects[id];
  emitMissileEvent(world, 'pickUp', fighter.id, object).hand = side;
  if (object.type === 'item') {
    fighter.item = id;
    object.hand = side;
    object.fuseTicks ||= world.content.items[object.spec].fuseTicks;
    // Unlike a weapon, an item is taken to be thrown.
    if (fighter.hands[side].grip !== 'open') fighter.hands[side].grip = 'cocked';
  } else {
    if (clashes(world, fighter, side, world.content.weapons[object.spec]))
      letFall(world, fighter.held[otherSide(side)]);
    if (fighter.held[side] !== NONE) letFall(world, fighter.held[side]);
    changeWeapon(world, fighter, side, id);
  }
  Object.assign(object, {
    holder: fighter.id,
    owner: fighter.id,
    team: fighter.team,
    attack: 0,
    ageTicks: 0,
    lockTicks: 0,
  });
  object.motion = 'held';
}

/** Passes each hand's weapon to the other, and an item along with them. */
export function swapHands(world: World, fighter: Fighter): void {
  const before = [...fighter.held];
  for (const side of SIDES) changeWeapon(world, fighter, side, before[otherSide(side)]);
  const item = world.objects[fighter.item];
  if (item) item.hand = otherSide(item.hand);
  for (const side of SIDES) {
    const object = world.objects[thrownFrom(world, fighter, side)];
    if (object)
      Object.assign(emitMissileEvent(world, 'pickUp', fighter.id, object), {
        hand: side,
        point: waistOf(vec3(), fighter),
      });
  }
}

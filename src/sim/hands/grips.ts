// What a real hand means by squeezing and letting go. Holding is sticky, because people clench and relax as they swing.
import { drainStamina } from '../combat/stamina.ts';
import { otherSide, SIDES, type Side } from '../intent.ts';
import { facingOf } from '../math/quat.ts';
import { inverseLerp, lerp } from '../math/scalar.ts';
import { areWithin, dot, heading, length, type Vec3, vec3 } from '../math/vec3.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { offenceOf, type World } from '../state/world.ts';
import { swapHands, thrownFrom } from './holdings.ts';
import { sendHome, weaponToCall } from './recall.ts';
import { findAtHand } from './snatches.ts';
import { peakVelocityOf, velocityAgo } from './swing-samples.ts';
import { throwFrom } from './throws.ts';

/** How long after the squeeze a hand still closes on what comes to it. */
const REACH_TICKS = 12;
/** The least speed of a throw. An item can be tossed. */
const THROW_SPEED = { weapon: 3, item: 1.8 } as const;
/** An arm has started forward when this much of its motion is towards where the head faces. */
const FORWARD_FRACTION = 0.3;
/** One that has slowed to this fraction of its peak with the fist still shut was swinging, not throwing. */
const SPENT_FRACTION = 0.5;
/** A hand opens a little late, so it may have dropped to this fraction of a throw's least speed. */
const SLOWED_FRACTION = 0.9;
/** A squeeze comes at least this long before its throw, and one that is kept up for longer than this is only a habit. */
const COCKED_TICKS = { least: 14, most: 300 } as const;
/** With the hands this near, an empty one takes from the other as it closes. Full ones swap at a tap, since a long squeeze is a throw. */
const PASSING_METRES = 0.13;
const TAP_TICKS = 24;
const POWER = { slowest: 0.65, fullSpeed: 7, winded: 0.3 } as const;

const _ahead = vec3();
const _velocity = vec3();

const goesForward = ({ intent }: Fighter, velocity: Vec3): boolean =>
  dot(velocity, heading(_ahead, facingOf(intent.tracking.head.rotation))) > FORWARD_FRACTION * length(velocity);

export function workGrips(world: World, fighter: Fighter): void {
  const { vr, tracking } = fighter.intent;
  if (!vr) return;
  for (const side of SIDES) {
    const hand = fighter.hands[side];
    const isTapped = hand.grip === 'cocked' && !tracking.squeezed[side] && hand.swing.ticks <= TAP_TICKS;
    if (isTapped && isPassing(fighter, side)) swapHands(world, fighter);
    else if (hand.grip === 'cocked' || hand.grip === 'throwing') followThrow(world, fighter, side);
    if (!tracking.squeezed[side]) hand.grip = 'open';
    else if (hand.grip === 'open') squeeze(world, fighter, side);
  }
}

/** Both hands are at rest and together, and the one that gives is open. */
function isPassing({ hands, status, intent: { tracking } }: Fighter, side: Side): boolean {
  const [taker, giver] = [side, otherSide(side)].map((each) => tracking.grips[each]);
  return (
    status === 'free' &&
    giver.tracked &&
    !tracking.squeezed[otherSide(side)] &&
    hands.every(({ stroke, steadied }) => stroke.grade === 'still' && !steadied) &&
    areWithin(taker.position, giver.position, PASSING_METRES)
  );
}

function squeeze(world: World, fighter: Fighter, side: Side): void {
  const hand = fighter.hands[side];
  hand.grip = 'clenched';
  if (fighter.status === 'cling') hand.reachTicks = REACH_TICKS;
  if (fighter.status !== 'free') return;
  // The cameras often miss a hand that is drawn back to throw, so only taking needs it to be seen.
  if (fighter.intent.tracking.grips[side].tracked) {
    if (fighter.held[side] === NONE && isPassing(fighter, side)) {
      swapHands(world, fighter);
      return;
    }
    hand.reachTicks = REACH_TICKS;
    if (findAtHand(world, fighter, side)) return;
  }
  if (thrownFrom(world, fighter, side) === NONE) {
    const weapon = weaponToCall(world, fighter, side);
    if (weapon) sendHome(world, weapon, fighter);
  } else if (hand.stroke.grade === 'still' || !goesForward(fighter, hand.stroke.velocity)) {
    hand.grip = 'cocked';
  }
}

function followThrow(world: World, fighter: Fighter, side: Side): void {
  const hand = fighter.hands[side];
  const { swing } = hand;
  const id = thrownFrom(world, fighter, side);
  const isItem = id === fighter.item;
  const velocity = velocityAgo(hand, 0);
  const speed = length(velocity);
  if (id === NONE || (!isItem && swing.ticks > COCKED_TICKS.most)) {
    hand.grip = 'clenched';
  } else if (hand.grip === 'cocked') {
    if (speed < THROW_SPEED[isItem ? 'item' : 'weapon'] || !(isItem || goesForward(fighter, velocity))) return;
    hand.grip = isItem || swing.ticks >= COCKED_TICKS.least ? 'throwing' : 'clenched';
    swing.peakSpeed = speed;
  } else if (speed < swing.peakSpeed * SPENT_FRACTION || dot(velocity, velocityAgo(hand, 1)) < 0) {
    hand.grip = isItem ? 'cocked' : 'clenched';
  }
  swing.peakSpeed = Math.max(swing.peakSpeed, speed);
  if (hand.grip !== 'throwing' || fighter.intent.tracking.squeezed[side] || fighter.status !== 'free') return;
  if (!isItem && speed < THROW_SPEED.weapon * SLOWED_FRACTION) return;
  // The swing of a weapon that was live has been paid for in part.
  const cost = world.content.moves[offenceOf(world, fighter).actions.throw].stamina - hand.paid;
  const power = lerp(POWER.slowest, 1, inverseLerp(swing.peakSpeed, THROW_SPEED.weapon, POWER.fullSpeed));
  const hasBreath = drainStamina(fighter, Math.max(0, cost));
  throwFrom(world, fighter, side, peakVelocityOf(_velocity, fighter, hand), hasBreath ? power : POWER.winded);
}

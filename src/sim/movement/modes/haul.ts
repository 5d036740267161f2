// Climbing by real hands. The hand that has hold stays where it is, so the body moves exactly as that hand pulls.
import { drainStamina } from '../../combat/stamina.ts';
import { emit } from '../../events.ts';
import { otherSide, SIDES, type Side } from '../../intent.ts';
import {
  addScaled,
  areWithin,
  copy,
  heading,
  length,
  scale,
  set,
  subtract,
  turn,
  vec3,
  yawTowards,
} from '../../math/vec3.ts';
import { toArena } from '../../pose/play-space.ts';
import { NONE } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { specOf, terrainOf, type World } from '../../state/world.ts';
import { canHurt } from '../../swing/judge.ts';
import { TICK_SECONDS } from '../../time.ts';
import { dropToGround, type Hull, isGroundWithin } from '../collision.ts';
import { giveFooting } from '../jump.ts';
import { timeScaleOf } from '../tuning.ts';
import { metresFromBack, zoneAt } from '../zones.ts';
import { breakFall, CATCH_METRES, takeLedgeAt } from './ledge.ts';
import { CLINGING, letGo, type MoveMode } from './mode.ts';

/** A hand is on the rungs this near the back of their zone, and on a ledge this near its edge. */
const RUNG_METRES = 0.35;
const FINGER_METRES = 0.2;
/** From the hand to the place on top where its owner would stand. */
const STANDING_METRES = 0.45;
/** From the ground, anything lower is stepped or jumped onto, and a hand that closes near it means something else. */
const LOWEST_LEDGE_METRES = { grounded: 1.2, airborne: 0.5 } as const;
/** A hand that is this far from its hold has been pulled off, because the body could not follow. */
const SLIPPED_METRES = 1.1;
const STAMINA_PER_METRE = 3;
/** A hand that moves farther in a tick was found by the cameras, and did not pull. */
const LEAP_METRES = 0.2;
/** Real arms would barely leave the hold under the game's gravity, so letting go in mid-pull multiplies the speed. */
const FLING = { leastSpeed: 1, factor: 3.5 } as const;
/** Letting go of a ledge with the eyes over it steps onto it. */
const OVER_THE_TOP_METRES = 0.05;

const FINGERTIP: Hull = { radius: 0, height: 0 };

const _hand = vec3();
const _probe = vec3();
const _way = vec3();
const _pull = vec3();

/** A hand that has just closed, or in a fall one that is held out shut, since a ledge goes by too fast to time. */
function isGrasping({ intent, hands, grounded, velocity, motor }: Fighter, side: Side): boolean {
  const { grip, reachTicks, stroke } = hands[side];
  if (!intent.tracking.squeezed[side] || !intent.tracking.grips[side].tracked) return false;
  if (grounded && motor.mode === 'foot' && canHurt(stroke)) return false;
  const falls = motor.mode === 'foot' && !grounded && velocity.y <= 0 && motor.regrabTicks === 0;
  return grip === 'open' || reachTicks > 0 || (falls && grip !== 'climbing');
}

/** Leaves what a hand is on in `motor.hold`: a point on the rungs, or the place to stand on a ledge. */
function findHold(world: World, fighter: Fighter, side: Side): 'rungs' | 'ledge' | null {
  const { position, motor, intent, grounded } = fighter;
  const terrain = terrainOf(world);
  toArena(_hand, fighter, intent.tracking.grips[side].position);
  const yaw = yawTowards(position, _hand);
  addScaled(_probe, _hand, heading(_way, yaw), FINGER_METRES).y += CATCH_METRES;
  const top = _probe.y - dropToGround(terrain, _probe, CATCH_METRES + FINGER_METRES, FINGERTIP);
  if (top - position.y >= LOWEST_LEDGE_METRES[grounded ? 'grounded' : 'airborne']) {
    addScaled(_probe, _hand, _way, STANDING_METRES).y = top;
    if (takeLedgeAt(world, fighter, _probe, yaw)) return 'ledge';
  }
  // A hand may be a little way into the wall.
  const zone =
    zoneAt(terrain, 'ladder', _hand) ?? zoneAt(terrain, 'ladder', addScaled(_probe, _hand, _way, -FINGER_METRES));
  if (!zone || metresFromBack(zone, _hand) > RUNG_METRES) return null;
  copy(motor.hold, _hand);
  motor.driveYaw = zone.yaw;
  return 'rungs';
}

/** Puts the weight on a hand, if it is on a hold. */
function bearOn(world: World, fighter: Fighter, side: Side): boolean {
  const hold = findHold(world, fighter, side);
  if (!hold) return false;
  const { haul: state } = fighter.motor;
  Object.assign(state, { side, onLedge: hold === 'ledge' });
  copy(state.grip, fighter.intent.tracking.grips[side].position);
  Object.assign(fighter.hands[side], { grip: 'climbing', reachTicks: 0 });
  return true;
}

function takeHold(world: World, fighter: Fighter): boolean {
  const side = SIDES.find((each) => isGrasping(fighter, each) && bearOn(world, fighter, each));
  if (side === undefined) return false;
  emit(world, 'hold', fighter.id, NONE, _hand).hand = side;
  return true;
}

/** Whether a hand of someone who is climbing by stick, or swimming, has just closed on a hold. */
export const reachesForHold = (world: World, fighter: Fighter): boolean =>
  fighter.intent.vr && SIDES.some((side) => isGrasping(fighter, side) && findHold(world, fighter, side) !== null);

const holdsOn = ({ hands, intent }: Fighter, side: Side): boolean =>
  intent.vr && hands[side].grip === 'climbing' && intent.tracking.squeezed[side];

function isSecure(world: World, fighter: Fighter): boolean {
  const { hold, haul: state } = fighter.motor;
  const terrain = terrainOf(world);
  toArena(_hand, fighter, fighter.intent.tracking.grips[state.side].position);
  if (!holdsOn(fighter, state.side) || !areWithin(_hand, hold, SLIPPED_METRES)) return false;
  const isThere = addScaled(_probe, hold, heading(_way, fighter.motor.driveYaw), -FINGER_METRES);
  return state.onLedge ? isGroundWithin(terrain, hold, CATCH_METRES) : zoneAt(terrain, 'ladder', isThere) !== null;
}

function leave(world: World, fighter: Fighter): 'climb' | 'foot' {
  const { motor, velocity, position, intent } = fighter;
  const eyes = position.y + intent.tracking.head.position.y;
  if (
    motor.haul.onLedge &&
    eyes > motor.hold.y + OVER_THE_TOP_METRES &&
    isGroundWithin(terrainOf(world), motor.hold, CATCH_METRES)
  )
    return 'climb';
  const speed = length(velocity);
  if (speed > FLING.leastSpeed)
    scale(velocity, velocity, Math.min(FLING.factor, specOf(world, fighter).jumpSpeed / speed));
  return 'foot';
}

export const haul: MoveMode = {
  status: 'cling',
  enter(world, fighter) {
    const { intent, status, stamina, grounded } = fighter;
    const isAble = intent.vr && (status === 'free' || status === 'cling') && stamina >= CLINGING.leastStamina;
    if (!isAble || !takeHold(world, fighter)) return false;
    if (!grounded && fighter.motor.haul.onLedge) breakFall(fighter);
    set(fighter.knockback, 0, 0, 0);
    return true;
  },
  step(world, fighter) {
    const { motor, velocity, intent } = fighter;
    const other = otherSide(motor.haul.side);
    const holds =
      takeHold(world, fighter) ||
      isSecure(world, fighter) ||
      (holdsOn(fighter, other) && bearOn(world, fighter, other));
    if (!holds) return leave(world, fighter);
    const { position, tracked } = intent.tracking.grips[motor.haul.side];
    const metres = length(subtract(_pull, motor.haul.grip, position));
    const pulls = tracked && metres < LEAP_METRES;
    copy(motor.haul.grip, position);
    scale(
      velocity,
      turn(velocity, _pull, intent.controls.yaw),
      Number(pulls) / (TICK_SECONDS * timeScaleOf(world, fighter)),
    );
    giveFooting(fighter);
    const cost = fighter.grounded ? 0 : CLINGING.staminaPerTick + (pulls ? metres * STAMINA_PER_METRE : 0);
    return drainStamina(fighter, cost) ? 'haul' : leave(world, fighter);
  },
  exit(fighter) {
    for (const hand of fighter.hands) if (hand.grip === 'climbing') hand.grip = 'clenched';
    letGo(fighter);
  },
};

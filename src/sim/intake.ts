// How an intent gets into a fighter: rounded as the wire would round it, and held to what a person can do.

import { cancelStrokes } from './combat/strokes.ts';
import { emit } from './events.ts';
import { sampleSwings } from './hands/swing-samples.ts';
import {
  Button,
  createIntent,
  flatIntentCodec,
  type Intent,
  intentCodec,
  MOODS,
  roundFlatIntent,
  roundIntent,
  SIDES,
  type Tracking,
  trackingCodec,
} from './intent.ts';
import { normalizeQuat } from './math/quat.ts';
import { approach, clamp } from './math/scalar.ts';
import { addScaled, distance, length, subtract, vec3 } from './math/vec3.ts';
import { reanchor } from './movement/room.ts';
import { recordPose } from './pose/solve.ts';
import { restrain } from './rules/restraint.ts';
import { NONE } from './specs.ts';
import { type Fighter, isInArena } from './state/fighter.ts';
import type { World } from './state/world.ts';
import { watchHands } from './swing/hands.ts';
import { applyWeaponInertia } from './swing/inertia.ts';
import { IMPOSSIBLE_SPEED } from './swing/judge.ts';
import { correctReach } from './swing/reach.ts';
import { MAX_LAG_TICKS, TICK_SECONDS } from './time.ts';

/** Real grips get about a metre from the head, and a little more at a tall player's full stretch. */
const MAX_GRIP_METRES = 1.3;

/** Nobody ducks faster than 6 m/s. */
const MAX_DUCK_METRES = 0.1;

const _next = createIntent();
const _arm = vec3();

export function takeIntent(world: World, fighter: Fighter, intent: Intent): void {
  // Most of an intent is tracking, which a fighter on a flat screen never reads.
  const tracks = intent.vr || fighter.intent.vr;
  if (tracks) roundIntent(_next, intent);
  else roundFlatIntent(_next, intent);
  if (world.phase !== 'fight') lookAroundOnly(_next);
  else restrain(world, fighter, _next);
  if (tracks) takeTracking(world, fighter);
  if (_next.mood !== fighter.intent.mood && isInArena(fighter)) {
    emit(world, 'mood', NONE, fighter.id, fighter.position).detail = MOODS.indexOf(_next.mood);
  }
  fighter.pressed = _next.controls.buttons & ~fighter.intent.controls.buttons;
  fighter.previousLagTicks = fighter.lagTicks;
  // A view never runs backward, or a player could defend against the same moment twice.
  fighter.lagTicks = clamp(world.tick - _next.seenTick, 0, Math.min(MAX_LAG_TICKS, fighter.lagTicks + 1));
  (tracks ? intentCodec : flatIntentCodec).copy(fighter.intent, _next);
}

/** The fighter stands as it is, and its player is taken to be seeing what they last saw. */
export function awaitIntent(world: World, fighter: Fighter): void {
  fighter.intent.overdue = true;
  fighter.lagTicks = Math.min(MAX_LAG_TICKS, fighter.lagTicks + 1);
  recordPose(world, fighter);
}

function takeTracking(world: World, fighter: Fighter): void {
  if (_next.vr) {
    limitTracking(_next.tracking, fighter.intent.tracking);
    correctReach(fighter, _next.tracking);
    trackingCodec.round(_next.tracking);
    reanchor(fighter, _next);
    applyWeaponInertia(world, fighter, _next.tracking);
    watchHands(fighter, _next.tracking);
    sampleSwings(fighter, _next.tracking);
  } else {
    _next.tracking.head.tracked = false;
    watchHands(fighter, _next.tracking);
    cancelStrokes(fighter);
    for (const hand of fighter.hands) hand.grip = 'open';
  }
}

/** Holds poses to human reach and speed. A grip that is beyond either is not trusted: it neither hurts nor blocks. */
export function limitTracking({ head, grips }: Tracking, before: Tracking): void {
  normalizeQuat(head.rotation, head.rotation);
  if (before.head.tracked) head.position.y = approach(before.head.position.y, head.position.y, MAX_DUCK_METRES);
  for (const side of SIDES) {
    const grip = grips[side];
    normalizeQuat(grip.rotation, grip.rotation);
    const metres = length(subtract(_arm, grip.position, head.position));
    if (metres > MAX_GRIP_METRES) addScaled(grip.position, head.position, _arm, MAX_GRIP_METRES / metres);
    const leapt = distance(grip.position, before.grips[side].position) > IMPOSSIBLE_SPEED * TICK_SECONDS;
    if (metres > MAX_GRIP_METRES || leapt) grip.tracked = false;
  }
}

/** Before and after the fight a player may look around, and no more. */
function lookAroundOnly({ controls, tracking }: Intent): void {
  tracking.squeezed.fill(false);
  controls.moveRight = 0;
  controls.moveForward = 0;
  controls.buttons &= Button.lockOn | Button.strafe;
}

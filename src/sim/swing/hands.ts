// What a tracked hand is doing, read from two ticks of poses. Whether that makes an attack is for combat to say.
import { SIDES, type Side, type Tracking, trackingCodec } from '../intent.ts';
import { facingOf } from '../math/quat.ts';
import { dot, heading, length, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Fighter, Hand } from '../state/fighter.ts';
import { TICK_SECONDS } from '../time.ts';
import { aimGrips } from './inertia.ts';
import { alongBlade, judgeStroke } from './judge.ts';
import type { Stroke } from './stroke.ts';

/** A parry needs real speed and travel, though less than a strike, */
const PARRY_GATE = { travelMetres: 0.1, speed: 1.2 } as const;
/** and comes out of stillness, so that waving a blade about parries nothing. */
const PARRY_CALM_TICKS = 14;

/** Where along the weapon its carriage is read. It is the same for all, so that each is drawn back alike. */
const LEVER_METRES = 0.9;
const CHEST_BELOW_EYES = 0.3;
/** A weapon is held back when it points more than about 55° off the line ahead, or the fist is level with the face. */
const BACK_COSINE = 0.57;
const BACK_GRIP_METRES = 0.1;
/** It is being drawn when it moves at least this fast, and this much of that is away from the front. */
const DRAW_SPEED = 0.4;
const DRAW_FRACTION = 0.3;
/** A weapon that comes forward this fast is no longer held back, wherever it is. */
const RELEASE_SPEED = 1.5;

const _aimedBefore = trackingCodec.create();
const _aimedNow = trackingCodec.create();
const _ahead = vec3();
const _tip = vec3();
const _motion = vec3();

const isBrisk = (stroke: Stroke, reach: number): boolean =>
  stroke.grade !== 'still' &&
  stroke.travelMetres >= PARRY_GATE.travelMetres * reach &&
  stroke.peakSpeed >= PARRY_GATE.speed;

export const isParrying = (hand: Hand, reach: number): boolean =>
  isBrisk(hand.stroke, reach) && hand.calmTicks >= PARRY_CALM_TICKS;

/** Call it before `tracking` replaces that in the fighter's intent. */
export function watchHands(fighter: Fighter, tracking: Tracking): void {
  const before = aimGrips(_aimedBefore, fighter.intent.tracking, fighter);
  const now = aimGrips(_aimedNow, tracking, fighter);
  heading(_ahead, facingOf(now.head.rotation));
  for (const side of SIDES) {
    const hand = fighter.hands[side];
    const wasBrisk = isBrisk(hand.stroke, now.reach);
    judgeStroke(hand.stroke, before, now, side);
    if (!isBrisk(hand.stroke, now.reach)) {
      hand.calmTicks = wasBrisk ? 0 : Math.min(PARRY_CALM_TICKS, hand.calmTicks + 1);
    }
    if (hand.stroke.gapTicks === 0) hand.carriage = carriageOf(before, now, side);
  }
}

function carriageOf(before: Tracking, now: Tracking, side: Side): Hand['carriage'] {
  subtract(_motion, tipOf(_tip, now, side), tipOf(_motion, before, side));
  const moved = length(_motion);
  if (moved >= DRAW_SPEED * TICK_SECONDS && dot(_motion, _ahead) < -DRAW_FRACTION * moved) return 'drawing';
  if (dot(_motion, _ahead) >= RELEASE_SPEED * TICK_SECONDS) return 'forward';
  const gripAhead = dot(subtract(_motion, now.grips[side].position, now.head.position), _ahead);
  return dot(_tip, _ahead) < BACK_COSINE * length(_tip) || gripAhead < BACK_GRIP_METRES ? 'back' : 'forward';
}

/** The weapon's far end, from the chest. */
function tipOf(out: Vec3, { head, grips }: Tracking, side: Side): Vec3 {
  alongBlade(out, grips[side], LEVER_METRES);
  subtract(out, out, head.position);
  out.y += CHEST_BELOW_EYES;
  return out;
}

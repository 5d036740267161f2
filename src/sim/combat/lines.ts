// The line of an attack: what the stick asks for, what a move has, and what a real hand shows.
import { Button, type Intent, isHeld, LEFT, type Side } from '../intent.ts';
import { facingOf, frontOf } from '../math/quat.ts';
import { subtract, turn, vec3 } from '../math/vec3.ts';
import type { Line, MoveSpec } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { type FighterContext, mainSideOf, offenceOf } from '../state/world.ts';
import { alongBlade, canHurt, MID_BLADE_METRES, SHOULDERS_BELOW_EYES } from '../swing/judge.ts';

/** Less tilt than this is a neutral stick. */
const NEUTRAL_TILT = 0.35;

/** A tracked blade is low when its middle is below the knees, and in the centre when it points within 40° of ahead. */
const LOW_METRES = 0.6;
const CENTRE_COSINE = 0.76;

const _middle = vec3();
const _way = vec3();

export function lineOfStick(intent: Intent): Line {
  const { moveRight, moveForward } = intent.controls;
  if (isHeld(intent, Button.crouch)) return 'low';
  if (Math.abs(moveForward) >= Math.max(Math.abs(moveRight), NEUTRAL_TILT)) return moveForward > 0 ? 'centre' : 'low';
  if (Math.abs(moveRight) < NEUTRAL_TILT) return 'high';
  return moveRight > 0 ? 'right' : 'left';
}

/** A left-hander plays every move mirrored. */
export function lineOfMove(world: FighterContext, fighter: Fighter, { line }: MoveSpec): Line {
  if (mainSideOf(world, fighter) !== LEFT) return line;
  if (line === 'left') return 'right';
  return line === 'right' ? 'left' : line;
}

/** The fighter's standing heavy in a line, as an index into `Content.moves`. */
export function heavyIn(world: FighterContext, fighter: Fighter, line: Line): number {
  const { vertical, thrust, low, horizontal, backhand } = offenceOf(world, fighter).actions;
  if (line === 'high') return vertical;
  if (line === 'centre') return thrust;
  if (line === 'low') return low;
  return lineOfMove(world, fighter, world.content.moves[horizontal]) === line ? horizontal : backhand;
}

/** Where a stroke comes from or, between strokes, where the weapon is held. */
export function lineOfHand({ hands, intent: { tracking } }: Fighter, side: Side): Line {
  const { stroke, attack } = hands[side];
  const grip = tracking.grips[side];
  const strikes = attack !== 0 && canHurt(stroke);
  const facing = facingOf(tracking.head.rotation);
  if (strikes && stroke.arc === 'vertical') return stroke.leverFrom.y > 0 ? 'high' : 'low';
  if (alongBlade(_middle, grip, MID_BLADE_METRES).y < LOW_METRES) return 'low';
  if (strikes) {
    if (stroke.arc === 'thrust') return 'centre';
    return turn(_way, stroke.leverFrom, -facing).x < 0 ? 'left' : 'right';
  }
  if (-turn(_way, frontOf(_way, grip.rotation), -facing).z > CENTRE_COSINE) return 'centre';
  const { x, y } = turn(_way, subtract(_way, _middle, tracking.head.position), -facing);
  if (y + SHOULDERS_BELOW_EYES > Math.abs(x)) return 'high';
  return x < 0 ? 'left' : 'right';
}

// A VR player's body stands at an anchor in the play space. The head may lean away from it; walk farther, and the body
// follows through the arena's collision.
import type { Intent } from '../intent.ts';
import { hypot } from '../math/scalar.ts';
import { copy, levelDistance, scale, set, subtract, turn, type Vec3, vec3 } from '../math/vec3.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { moveBody } from './slide.ts';

/** Within this the body stays put; up to the lean it only drifts under the head, so that a sway is a real dodge. */
const SLACK_METRES = 0.08;
const LEAN_METRES = 0.35;
const DRIFT_SPEED = 0.3;
const WALK_SPEED = 2.5;
/** A head that leaves its body farther behind than this, as through a wall, drags the play space along instead. */
const MAX_LEAN_METRES = 0.7;
/** A head that moves farther in one tick was recentred, or its tracking jumped. */
const JUMP_METRES = 0.2;

const _lean = vec3();
const _motion = vec3();
const _before = vec3();

/** Keeps the head where it is in the arena through a turn or a jump of the play space. `next` is the coming intent. */
export function reanchor({ anchor, intent }: Fighter, next: Intent): void {
  const last = intent.tracking.head.position;
  const head = next.tracking.head.position;
  const followed = intent.vr && intent.tracking.head.tracked && next.tracking.head.tracked;
  const jumped = !followed || levelDistance(last, head) > JUMP_METRES;
  if (!jumped && next.controls.yaw === intent.controls.yaw) return;
  if (intent.vr) set(_lean, last.x - anchor.x, 0, last.z - anchor.z);
  else set(_lean, 0, 0, 0);
  turn(_lean, _lean, intent.controls.yaw - next.controls.yaw);
  anchor.x = (jumped ? head.x : last.x) - _lean.x;
  anchor.z = (jumped ? head.z : last.z) - _lean.z;
}

export function followHead(world: World, fighter: Fighter): void {
  const { anchor, intent } = fighter;
  if (!intent.vr || fighter.status === 'down') return;
  const head = intent.tracking.head.position;
  set(_lean, head.x - anchor.x, 0, head.z - anchor.z);
  const metres = hypot(_lean.x, _lean.z);
  if (metres <= SLACK_METRES) return;

  // A vehicle does not follow, so its crew can lean out of the hatch and no more.
  if (fighter.status !== 'ride') walkUnderHead(world, fighter, _lean, metres);
  const kept = Math.min(1, MAX_LEAN_METRES / hypot(_lean.x, _lean.z));
  anchor.x = head.x - _lean.x * kept;
  anchor.z = head.z - _lean.z * kept;
}

/** Takes what the body has walked out of `lean`, which is this many metres long. */
function walkUnderHead(world: World, fighter: Fighter, lean: Vec3, metres: number): void {
  const { intent, position } = fighter;
  const stride = Math.min(WALK_SPEED * TICK_SECONDS, Math.max(DRIFT_SPEED * TICK_SECONDS, metres - LEAN_METRES));
  const { grounded } = fighter;
  copy(_before, position);
  moveBody(world, fighter, turn(_motion, scale(_motion, lean, stride / metres), intent.controls.yaw));
  // Whether a step in the room left the ground or met it is for the motor to find, which knows what follows from that.
  fighter.grounded = grounded;
  turn(_motion, subtract(_motion, position, _before), -intent.controls.yaw);
  subtract(lean, lean, _motion);
}

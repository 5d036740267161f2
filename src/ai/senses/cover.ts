// Which of the lines to a fighter are closed, going by where it holds what it holds.
import { SIDES } from '../../sim/intent.ts';
import { frontOf } from '../../sim/math/quat.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { add, addScaled, areWithin, dot, subtract, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import { LINES, type Line } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { type FighterContext, weaponOf } from '../../sim/state/world.ts';

/** Where a blow in each line passes on its way in, from its target's feet. The attacker's right is the target's left. */
const GATES: Readonly<Record<Line, Vec3>> = {
  right: vec3(-0.35, 1.4, -0.35),
  left: vec3(0.35, 1.4, -0.35),
  high: vec3(0, 1.7, -0.45),
  centre: vec3(0, 1.3, -0.45),
  low: vec3(-0.3, 0.35, -0.3),
};
/** How near to that a weapon, or the middle of a shield, is in the way. */
const CLOSING_METRES = { weapon: 0.25, shield: 0.4 } as const;

const _gate = vec3();
const _along = vec3();
const _nearest = vec3();

export const bitOf = (line: Line): number => 1 << LINES.indexOf(line);

/** A guard by button closes all but the line that is beyond its reach. */
export function coverOfGuard({ status, motor }: Fighter): number {
  return status === 'guard' ? (1 << LINES.length) - 1 - bitOf(motor.crouched ? 'high' : 'low') : 0;
}

export function coverOfHands(
  world: FighterContext,
  fighter: Fighter,
  { arms, held }: Pick<Pose, 'arms' | 'held'>,
): number {
  // A level blow passes over someone who has ducked.
  let cover = fighter.motor.crouched ? bitOf('right') | bitOf('left') | bitOf('centre') : 0;
  for (const side of SIDES) {
    const { offence, guards, reachMetres } = weaponOf(world, fighter, side);
    if (guards.length === 0) continue;
    const fist = arms[side].end;
    frontOf(_along, held[side].rotation);
    for (const line of LINES) {
      add(_gate, fighter.position, turn(_gate, GATES[line], fighter.yaw));
      addScaled(_nearest, fist, _along, clamp(dot(subtract(_nearest, _gate, fist), _along), 0, reachMetres));
      if (areWithin(_nearest, _gate, offence ? CLOSING_METRES.weapon : CLOSING_METRES.shield)) cover |= bitOf(line);
    }
  }
  return cover;
}

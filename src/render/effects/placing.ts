// Where an event's burst belongs, and how large. The event itself mostly gives a fighter's feet.
import { CHEST_METRES } from '../../sim/abilities/aim.ts';
import type { GameEvent } from '../../sim/events.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { copy, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { topOf, zoneAt } from '../../sim/movement/zones.ts';
import { MOVE_MODES } from '../../sim/state/fighter.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';

const GLANCING_SCALE = 0.65;
const HEAVY_EFFECT_SCALE = 1.6;
/** The blast that the bursts are drawn for. */
const STANDARD_BLAST_METRES = 1.5;
const RIPPLE_LIFT_METRES = 0.03;

/** Lifts a point that is under water to the surface. */
export function atWaterline(point: Vec3, world: World): Vec3 {
  const water = zoneAt(terrainOf(world), 'water', point);
  if (water) point.y = topOf(water) + RIPPLE_LIFT_METRES;
  return point;
}

export function placeOf({ kind, detail, point, target }: GameEvent, world: World): Vec3 {
  const position = copy(vec3(), point);
  if (kind === 'escape') position.y += CHEST_METRES;
  if (kind !== 'mode') return position;
  return MOVE_MODES[detail] === 'water'
    ? atWaterline(position, world)
    : copy(position, world.fighters[target].motor.hold);
}

export function scaleOf({ kind, detail, amount, glancing, heavy }: GameEvent, { content }: World): number {
  const effect = content.effects[detail];
  if (kind === 'land') return clamp(amount / 14, 0.4, 1.3);
  if (kind === 'effect' && effect.kind === 'blast') return effect.radius / STANDARD_BLAST_METRES;
  if (kind === 'hit' && effect && heavy) return HEAVY_EFFECT_SCALE;
  return glancing ? GLANCING_SCALE : 1;
}

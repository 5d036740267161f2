// Where an effect is. It follows from how the effect set off, so only its age changes from tick to tick.
import { createAngles, setAngles } from '../math/angles.ts';
import { atan2 } from '../math/trig.ts';
import { add, copy, levelDistance, lookAlong, set, type Vec3, vec3, yawTowards } from '../math/vec3.ts';
import type { EffectSpec, Projectile } from '../specs.ts';
import type { Effect } from '../state/fighter.ts';
import { TICK_SECONDS } from '../time.ts';

const way = vec3();
const angles = createAngles();

export const followsCaster = (spec: EffectSpec): boolean =>
  spec.kind === 'cone' || (spec.kind === 'blast' && spec.follows);

export function flightAt(out: Vec3, { speed, gravity }: Projectile, flight: Flight, ageTicks: number): Vec3 {
  const seconds = ageTicks * TICK_SECONDS;
  const metres = speed * seconds;
  const { x, y, z } = lookAlong(way, setAngles(angles, flight.yaw, flight.pitch, 0));
  add(out, flight.origin, set(way, x * metres, y * metres, z * metres)).y -= (gravity * seconds * seconds) / 2;
  return out;
}

export type Flight = Pick<Effect, 'origin' | 'yaw' | 'pitch'>;

/** The flatter of the two flights that pass through `to` or, if it is out of range, the one that goes farthest. */
export function aimToHit(out: Flight, from: Vec3, to: Vec3, { speed, gravity }: Projectile): void {
  const metres = levelDistance(from, to);
  const rise = to.y - from.y;
  const squared = speed * speed;
  const spare = squared * squared - gravity * (gravity * metres * metres + 2 * rise * squared);
  out.yaw = yawTowards(from, to);
  out.pitch = gravity === 0 ? atan2(rise, metres) : atan2(squared - Math.sqrt(Math.max(0, spare)), gravity * metres);
  copy(out.origin, from);
}

/** The centre of an effect, or the tip of a cone. The origin of one that follows is from its caster's `feet`. */
export function placeOf(out: Vec3, spec: EffectSpec, effect: Effect, feet: Vec3): Vec3 {
  const { origin } = effect;
  if (spec.kind === 'projectile') return flightAt(out, spec, effect, effect.ageTicks);
  return followsCaster(spec) ? set(out, feet.x + origin.x, feet.y + origin.y, feet.z + origin.z) : copy(out, origin);
}

/** The way that it is going, or pointing. */
export function courseOf(out: Vec3, spec: EffectSpec, { yaw, pitch, ageTicks }: Effect): Vec3 {
  lookAlong(out, setAngles(angles, yaw, pitch, 0));
  if (spec.kind === 'projectile') out.y -= (spec.gravity * ageTicks * TICK_SECONDS) / spec.speed;
  return out;
}

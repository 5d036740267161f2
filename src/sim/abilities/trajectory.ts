// Where an effect is. It follows from how the effect set off, so only its age changes from tick to tick.
import { atan2 } from '../math/trig.ts';
import { add, addScaled, copy, heading, levelDistance, type Vec3, vec3, yawTowards } from '../math/vec3.ts';
import { type EffectSpec, NONE, type Projectile } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { TICK_SECONDS } from '../time.ts';

const _way = vec3();

export const followsCaster = (spec: EffectSpec): boolean =>
  spec.kind === 'cone' || (spec.kind === 'blast' && spec.follows);

export function flightAt(out: Vec3, { speed, gravity }: Projectile, flight: Flight, ageTicks: number): Vec3 {
  const seconds = ageTicks * TICK_SECONDS;
  const metres = speed * seconds;
  addScaled(out, flight.position, heading(_way, flight.yaw, flight.pitch), metres).y -=
    (gravity * seconds * seconds) / 2;
  return out;
}

export type Flight = Pick<GameObject, 'position' | 'yaw' | 'pitch'>;

/** The flatter of the two flights that pass through `to` or, if it is out of range, the one that goes farthest. */
export function aimToHit(
  out: Pick<Flight, 'yaw' | 'pitch'>,
  from: Vec3,
  to: Vec3,
  { speed, gravity }: Pick<Projectile, 'speed' | 'gravity'>,
): void {
  const metres = levelDistance(from, to);
  const rise = to.y - from.y;
  const squared = speed * speed;
  const spare = squared * squared - gravity * (gravity * metres * metres + 2 * rise * squared);
  out.yaw = yawTowards(from, to);
  out.pitch = gravity === 0 ? atan2(rise, metres) : atan2(squared - Math.sqrt(Math.max(0, spare)), gravity * metres);
}

/** The centre of an effect, or the tip of a cone. */
export function positionOfEffect(out: Vec3, spec: EffectSpec, effect: GameObject, fighters: readonly Fighter[]): Vec3 {
  if (spec.kind === 'projectile') return flightAt(out, spec, effect, effect.ageTicks);
  const { holder, position } = effect;
  return holder === NONE ? copy(out, position) : add(out, fighters[holder].position, position);
}

/** The way that it is going, or pointing. */
export function courseOf(out: Vec3, spec: EffectSpec, { yaw, pitch, ageTicks }: GameObject): Vec3 {
  heading(out, yaw, pitch);
  if (spec.kind === 'projectile') out.y -= (spec.gravity * ageTicks * TICK_SECONDS) / spec.speed;
  return out;
}

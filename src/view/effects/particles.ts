import { Vector3 } from 'three';
import type { Rgb } from '../../content/palettes.ts';
import { between, type Random } from '../../sim/math/random.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { once } from '../once.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import type { Facing, SpriteShape } from '../sprites/sprite-material.ts';

export const MAX_PARTICLES = 512;

/** A handful of like particles. */
export interface Spray {
  readonly shape: SpriteShape;
  readonly count: number;
  readonly seconds: number;
  /** At birth and at death. */
  readonly radiusMetres: readonly [number, number];
  readonly facing?: Facing;
  /** The fastest of them, in metres a second. */
  readonly speed?: number;
  /** From 0, all along the given direction, to 1, every way. `level` spreads them over the ground. */
  readonly spread?: number | 'level';
  /** How far from the point they may start. */
  readonly scatterMetres?: number;
  /** A streak's length against its width. */
  readonly stretch?: number;
  readonly gravity?: number;
  /** The rate at which they slow, a second. */
  readonly drag?: number;
  readonly detail?: number;
  readonly opacity?: number;
}

/** Sprays are written with many different keys, which makes them slow to read for every particle on every frame. */
const flightOf = once((spray: Spray) => ({
  shape: spray.shape,
  facing: spray.facing ?? 'eye',
  bornMetres: spray.radiusMetres[0],
  grownMetres: spray.radiusMetres[1] - spray.radiusMetres[0],
  stretch: spray.stretch ?? 1,
  gravity: spray.gravity ?? 0,
  drag: spray.drag ?? 0,
  detail: spray.detail ?? 0,
  opacity: spray.opacity ?? 1,
  turns: spray.facing === 'streak' && Boolean(spray.speed),
}));

interface Particle {
  flight: ReturnType<typeof flightOf>;
  colour: Rgb;
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly axis: Vector3;
  ageSeconds: number;
  lifeSeconds: number;
  scale: number;
  roll: number;
}

const createParticle = (flight: Particle['flight']): Particle => ({
  flight,
  colour: [0, 0, 0],
  position: new Vector3(),
  velocity: new Vector3(),
  axis: new Vector3(),
  ageSeconds: 0,
  lifeSeconds: 0,
  scale: 1,
  roll: 0,
});

const anyWay = new Vector3();

/** Once there are as many as can be, the newest particle replaces the oldest. */
export class Particles {
  /** Of each spray's count. It is rounded up, so that no event goes unseen. */
  share = 1;
  /** The living come first, from the oldest on. The rest wait to be used again. */
  private readonly pool: Particle[] = [];
  private readonly random: Random = { seed: 1 };
  private living = 0;

  /** `direction` is a unit vector. */
  emit(spray: Spray, colour: Rgb, point: Vec3, direction: Vec3, scale = 1): void {
    const { random } = this;
    const { spread = 0, speed = 0, scatterMetres = 0 } = spray;
    const flight = flightOf(spray);
    const count = Math.ceil(spray.count * this.share);
    for (let index = 0; index < count; index++) {
      const particle = this.take(flight);
      const vigour = count > 1 ? between(random, 0.55, 1) : 1;
      const bearing = (2 * Math.PI * (index + between(random, 0, 1))) / count;
      const rise = spread === 'level' ? 0.12 : between(random, -1, 1);
      anyWay.setFromSphericalCoords(1, Math.acos(rise), bearing);

      particle.colour = colour;
      particle.axis
        .copy(direction)
        .lerp(anyWay, spread === 'level' ? 1 : spread)
        .normalize();
      particle.position.copy(point).addScaledVector(anyWay, scatterMetres * between(random, 0.5, 1));
      particle.velocity.copy(particle.axis).multiplyScalar(speed * vigour * scale);
      particle.ageSeconds = 0;
      particle.lifeSeconds = spray.seconds * (count > 1 ? between(random, 0.7, 1) : 1);
      particle.scale = scale * vigour;
      particle.roll = spray.shape === 'star' ? bearing : 0;
    }
  }

  draw(sprites: SpriteBatch, elapsedSeconds: number): void {
    const { pool, living } = this;
    this.living = 0;
    for (let index = 0; index < living; index++) {
      const particle = pool[index];
      const { flight, position, velocity, axis } = particle;
      const share = particle.ageSeconds / particle.lifeSeconds;
      const left = 1 - share;
      // What grows does so at once, and what shrinks holds its size first.
      const growth = flight.grownMetres > 0 ? 1 - left * left * left : share * share;
      const radius = (flight.bornMetres + flight.grownMetres * growth) * particle.scale;
      sprites
        .add(flight.shape, position, radius, particle.colour, flight.opacity * Math.min(1, 3 * left))
        .facing(flight.facing, axis)
        .halfHeight(radius * flight.stretch)
        .rolled(particle.roll)
        .detail(flight.detail * (flight.shape === 'ring' ? left : 1));

      velocity.y -= flight.gravity * elapsedSeconds;
      if (flight.drag > 0) velocity.multiplyScalar(Math.exp(-flight.drag * elapsedSeconds));
      position.addScaledVector(velocity, elapsedSeconds);
      if (flight.turns) axis.copy(velocity).normalize();
      particle.ageSeconds += elapsedSeconds;
      if (particle.ageSeconds >= particle.lifeSeconds) continue;
      pool[index] = pool[this.living];
      pool[this.living++] = particle;
    }
  }

  private take(flight: Particle['flight']): Particle {
    const { pool } = this;
    if (this.living === MAX_PARTICLES) pool.push(...pool.splice(0, 1));
    else if (this.living++ === pool.length) pool.push(createParticle(flight));
    const particle = pool[this.living - 1];
    particle.flight = flight;
    return particle;
  }
}

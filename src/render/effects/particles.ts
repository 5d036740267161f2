import { Vector3 } from 'three';
import type { Rgb } from '../../content/palettes.ts';
import { between, type Random } from '../../sim/math/random.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { once } from '../once.ts';
import { SPRITE_RECORD, type SpriteBatch } from '../sprites/sprite-batch.ts';
import { FACINGS, type Facing, SPRITE_SHAPES, type SpriteShape } from '../sprites/sprite-material.ts';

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
  shape: SPRITE_SHAPES.indexOf(spray.shape),
  facing: FACINGS.indexOf(spray.facing ?? 'eye'),
  bornMetres: spray.radiusMetres[0],
  grownMetres: spray.radiusMetres[1] - spray.radiusMetres[0],
  stretch: spray.stretch ?? 1,
  gravity: spray.gravity ?? 0,
  drag: spray.drag ?? 0,
  detail: spray.detail ?? 0,
  opacity: spray.opacity ?? 1,
  turns: spray.facing === 'streak' && Boolean(spray.speed && spray.gravity),
  thins: spray.shape === 'ring',
}));

type ParticleMotion = ReturnType<typeof flightOf>;

/** A particle's floats are its sprite's record, and then its motion. Side by side they are quick to go through. */
const { centre: CENTRE, axis: AXIS, length: VELOCITY } = SPRITE_RECORD;
const [AGE, LIFE, SCALE, STRIDE] = [VELOCITY + 3, VELOCITY + 4, VELOCITY + 5, VELOCITY + 6];

const _anyWay = new Vector3();
const _scratch = new Vector3();

function showAge(floats: Float32Array, at: number, flight: ParticleMotion): void {
  const fraction = floats[at + AGE] / floats[at + LIFE];
  const left = 1 - fraction;
  // What grows does so at once, and what shrinks holds its size first.
  const growth = flight.grownMetres > 0 ? 1 - left * left * left : fraction * fraction;
  const halfWidth = (flight.bornMetres + flight.grownMetres * growth) * floats[at + SCALE];
  floats[at + SPRITE_RECORD.halfWidth] = halfWidth;
  floats[at + SPRITE_RECORD.halfHeight] = halfWidth * flight.stretch;
  floats[at + SPRITE_RECORD.opacity] = flight.opacity * Math.min(1, 3 * left);
  floats[at + SPRITE_RECORD.detail] = flight.detail * (flight.thins ? left : 1);
}

/** Once there are as many as can be, the newest particle replaces the oldest. */
export class Particles {
  /** Of each spray's count. It is rounded up, so that no event goes unseen. */
  fraction = 1;
  /** The living come first, from the oldest on. The rest wait to be used again. */
  private readonly slots = Array.from({ length: MAX_PARTICLES }, (_, slot) => slot);
  /** These are by slot. */
  private readonly floats = new Float32Array(MAX_PARTICLES * STRIDE);
  private readonly flights: ParticleMotion[] = [];
  private readonly random: Random = { seed: 1 };
  private living = 0;

  /** `direction` is a unit vector. */
  emit(spray: Spray, colour: Rgb, point: Vec3, direction: Vec3, scale = 1): void {
    const { random, floats } = this;
    const { spread = 0, speed = 0, scatterMetres = 0 } = spray;
    const flight = flightOf(spray);
    const count = Math.ceil(spray.count * this.fraction);
    for (let index = 0; index < count; index++) {
      const slot = this.takeSlot();
      const at = slot * STRIDE;
      const vigour = count > 1 ? between(random, 0.55, 1) : 1;
      const bearing = (2 * Math.PI * (index + between(random, 0, 1))) / count;
      const rise = spread === 'level' ? 0.12 : between(random, -1, 1);
      _anyWay.setFromSphericalCoords(1, Math.acos(rise), bearing);

      this.flights[slot] = flight;
      _scratch.copy(direction).lerp(_anyWay, spread === 'level' ? 1 : spread);
      _scratch.normalize().toArray(floats, at + AXIS);
      _scratch.multiplyScalar(speed * vigour * scale).toArray(floats, at + VELOCITY);
      _scratch.copy(point).addScaledVector(_anyWay, scatterMetres * between(random, 0.5, 1));
      _scratch.toArray(floats, at + CENTRE);
      _scratch.fromArray(colour).toArray(floats, at + SPRITE_RECORD.colour);
      floats[at + SPRITE_RECORD.shape] = flight.shape;
      floats[at + SPRITE_RECORD.facing] = flight.facing;
      floats[at + SPRITE_RECORD.roll] = spray.shape === 'star' ? bearing : 0;
      floats[at + AGE] = 0;
      floats[at + LIFE] = spray.seconds * (count > 1 ? between(random, 0.7, 1) : 1);
      floats[at + SCALE] = scale * vigour;
    }
  }

  draw(sprites: SpriteBatch, elapsedSeconds: number): void {
    const { slots, floats, living } = this;
    let drag = 0;
    let kept = 1;
    this.living = 0;
    for (let index = 0; index < living; index++) {
      const slot = slots[index];
      const at = slot * STRIDE;
      const flight = this.flights[slot];
      showAge(floats, at, flight);
      sprites.addRecord(floats, at);

      // Those of one spray follow each other, and `exp` is slow.
      if (flight.drag !== drag) kept = Math.exp(-flight.drag * elapsedSeconds);
      drag = flight.drag;
      floats[at + VELOCITY + 1] -= flight.gravity * elapsedSeconds;
      for (let axis = 0; axis < 3; axis++) {
        floats[at + VELOCITY + axis] *= kept;
        floats[at + CENTRE + axis] += floats[at + VELOCITY + axis] * elapsedSeconds;
      }
      if (flight.turns)
        _scratch
          .fromArray(floats, at + VELOCITY)
          .normalize()
          .toArray(floats, at + AXIS);
      floats[at + AGE] += elapsedSeconds;
      if (floats[at + AGE] >= floats[at + LIFE]) continue;
      slots[index] = slots[this.living];
      slots[this.living++] = slot;
    }
  }

  private takeSlot(): number {
    const { slots } = this;
    if (this.living === MAX_PARTICLES) slots.push(...slots.splice(0, 1));
    else this.living++;
    return slots[this.living - 1];
  }
}

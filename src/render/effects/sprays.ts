// The handfuls of particles from which bursts are made.
import type { EffectPalette } from '../../content/palettes.ts';
import type { Spray } from './particles.ts';

/** `own` is the colour of whatever it comes from: a fighter's team, or an ability. */
export type Burst = readonly (readonly [colour: keyof EffectPalette | 'own', spray: Spray])[];

export const star = (points: number, radius: number, seconds: number): Spray => ({
  shape: 'star',
  detail: points,
  count: 1,
  seconds,
  radiusMetres: [radius, radius * 0.1],
});

export const ring = (radius: number, seconds: number, facing: Spray['facing'] = 'eye'): Spray => ({
  shape: 'ring',
  detail: 0.2,
  facing,
  count: 1,
  seconds,
  radiusMetres: [radius * 0.25, radius],
});

export const sparks = (count: number, speed: number, spread: number, width = 0.022): Spray => ({
  shape: 'shard',
  facing: 'streak',
  count,
  seconds: 0.38,
  radiusMetres: [width, 0.002],
  stretch: 7,
  speed,
  spread,
  gravity: 7,
  drag: 5,
});

export const dust = (count: number, speed: number, radius: number): Spray => ({
  shape: 'puff',
  count,
  seconds: 0.42,
  radiusMetres: [radius, 0.01],
  speed,
  spread: 'level',
  scatterMetres: 0.25,
  gravity: -1.2,
  drag: 6,
  opacity: 0.9,
});

export const glints = (count: number, speed: number, scatterMetres: number): Spray => ({
  shape: 'star',
  detail: 4,
  count,
  seconds: 0.7,
  radiusMetres: [0.16, 0.01],
  speed,
  spread: 0.3,
  scatterMetres,
  drag: 2,
});

/** Round billows that fly every way, and rise. */
export const clouds = (count: number, speed: number, radius: number, seconds = 0.6): Spray => ({
  ...dust(count, speed, radius),
  seconds,
  detail: 1,
  spread: 1,
  scatterMetres: radius,
  gravity: -2.5,
  drag: 4,
});

/** Solid bits that are thrown up, and fall. */
export const chips = (count: number, speed: number, radius: number): Spray => ({
  ...sparks(count, speed, 0.5, radius),
  seconds: 0.6,
  stretch: 1.5,
  gravity: 16,
  drag: 1,
});

export const drops = (count: number, speed: number, radius: number): Spray => ({
  ...chips(count, speed, radius),
  shape: 'puff',
  facing: 'eye',
  stretch: 1,
  spread: 0.4,
  scatterMetres: 0.15,
});

/** Lines that hang in the air, along the way that something went. */
export const streaks = (count: number, width: number, scatterMetres: number): Spray => ({
  shape: 'shard',
  facing: 'streak',
  count,
  seconds: 0.26,
  radiusMetres: [width, 0.002],
  stretch: 16,
  scatterMetres,
});

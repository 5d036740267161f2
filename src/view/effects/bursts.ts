// Each result of an attack differs in shape as well as colour, so that it reads without colour vision.
import type { EffectPalette } from '../../content/palettes.ts';
import type { EventKind, GameEvent } from '../../sim/events.ts';
import type { Spray } from './particles.ts';

/** `team` is the colour of the fighter that it happens to. */
export type Burst = readonly (readonly [colour: keyof EffectPalette | 'team', spray: Spray])[];

const star = (points: number, radius: number, seconds: number): Spray => ({
  shape: 'star',
  detail: points,
  count: 1,
  seconds,
  radiusMetres: [radius, radius * 0.1],
});

const ring = (radius: number, seconds: number, facing: Spray['facing'] = 'eye'): Spray => ({
  shape: 'ring',
  detail: 0.2,
  facing,
  count: 1,
  seconds,
  radiusMetres: [radius * 0.25, radius],
});

const sparks = (count: number, speed: number, spread: number, width = 0.022): Spray => ({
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

const dust = (count: number, speed: number, radius: number): Spray => ({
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

const glints = (count: number, speed: number, scatterMetres: number): Spray => ({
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

const HEAVY_HIT: Burst = [
  ['heavy', { ...ring(0.95, 0.3), detail: 0.12 }],
  ['heavy', star(9, 0.48, 0.22)],
  ['heavy', sparks(12, 14, 0.45, 0.04)],
  ['spark', sparks(12, 9, 0.9)],
];

const BURSTS: Partial<Record<EventKind, Burst>> = {
  contact: [['spark', star(4, 0.12, 0.1)]],
  hit: [
    ['spark', star(7, 0.34, 0.16)],
    ['spark', sparks(10, 8, 0.65)],
  ],
  block: [
    ['block', { shape: 'ward', count: 1, seconds: 0.22, radiusMetres: [0.2, 0.42] }],
    ['block', star(6, 0.26, 0.16)],
    ['spark', sparks(7, 5, 1, 0.014)],
  ],
  parry: [
    ['parry', ring(0.85, 0.35)],
    ['parry', ring(0.5, 0.45)],
    ['parry', star(4, 0.8, 0.3)],
    ['parry', sparks(12, 9, 1)],
  ],
  clash: [
    ['spark', star(4, 0.5, 0.2)],
    ['light', star(4, 0.4, 0.2)],
    ['spark', sparks(22, 10, 1, 0.018)],
  ],
  guardBreak: [
    ['broken', { shape: 'ward', count: 1, seconds: 0.25, radiusMetres: [0.3, 0.8] }],
    ['broken', { ...sparks(16, 6, 1, 0.075), stretch: 1.8, seconds: 0.65, drag: 2.5 }],
  ],
  evade: [['ghost', { ...ring(0.3, 0.2), opacity: 0.7 }]],
  jump: [['dust', dust(7, 2.8, 0.19)]],
  airJump: [
    ['dust', ring(0.8, 0.35, 'surface')],
    ['dust', dust(5, 2, 0.09)],
  ],
  land: [['dust', dust(10, 4.2, 0.22)]],
  dash: [['dust', dust(7, 3, 0.23)]],
  ko: [
    // A column tall enough to be seen over the edge from the far side of the ring.
    [
      'team',
      {
        shape: 'shard',
        facing: 'streak',
        count: 1,
        seconds: 0.9,
        radiusMetres: [1.7, 0.6],
        stretch: 9,
        speed: 110,
        drag: 7,
      },
    ],
    ['team', { ...sparks(14, 75, 0.2, 0.5), stretch: 9, seconds: 0.9, gravity: 0, drag: 3 }],
    ['team', { ...ring(6, 0.7, 'surface'), detail: 0.3 }],
    ['flash', ring(3.6, 0.5, 'surface')],
    ['team', star(10, 3.4, 0.5)],
    ['spark', { ...glints(26, 42, 1), radiusMetres: [0.5, 0.05], seconds: 1.3, spread: 0.28 }],
  ],
  respawn: [
    ['team', ring(1.2, 0.6, 'surface')],
    ['light', glints(16, 4.5, 0.55)],
  ],
};

/** The moment that a weapon is fully wound up, or a stroke turns heavy. */
export const PRIMED: Burst = [['heavy', star(4, 0.22, 0.25)]];

export const EMBER: Burst = [
  [
    'heavy',
    {
      shape: 'shard',
      facing: 'streak',
      count: 1,
      seconds: 0.3,
      radiusMetres: [0.016, 0.002],
      stretch: 2.6,
      speed: 0.8,
      spread: 0.4,
      scatterMetres: 0.05,
    },
  ],
];

export const LAUNCH_WAKE: Burst = [
  ['dust', { shape: 'puff', count: 2, seconds: 0.55, radiusMetres: [0.32, 0.02], scatterMetres: 0.18, opacity: 0.85 }],
  [
    'team',
    {
      shape: 'shard',
      facing: 'streak',
      count: 1,
      seconds: 0.28,
      radiusMetres: [0.07, 0.005],
      stretch: 16,
      scatterMetres: 0.5,
    },
  ],
];

export const SPRINT_DUST: Burst = [['dust', { ...dust(1, 0.5, 0.09), scatterMetres: 0.15 }]];

export const burstFor = ({ kind, heavy, glancing }: GameEvent): Burst | undefined =>
  kind === 'hit' && heavy && !glancing ? HEAVY_HIT : BURSTS[kind];

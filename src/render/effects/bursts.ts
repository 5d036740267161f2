// Each result of an attack differs in shape as well as colour, so that it reads without colour vision.

import { blockingMaterialOf } from '../../sim/combat/interception.ts';
import type { EventKind, GameEvent } from '../../sim/events.ts';
import { MATERIALS } from '../../sim/specs.ts';
import { MOVE_MODES } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { lookOf } from '../abilities/looks.ts';
import { groundKindOf, modifierKindOf } from '../traits.ts';
import { MODE_BURSTS, MODIFIER_BURSTS, SURFACE_BURSTS } from './motion-bursts.ts';
import { type Burst, chips, clouds, dust, glints, ring, sparks, star, streaks } from './sprays.ts';
import { BLOCKS, DUDS, KNOCKS, REBOUNDS } from './steel-bursts.ts';

const HEAVY_HIT: Burst = [
  ['heavy', { ...ring(1.15, 0.3), detail: 0.2 }],
  ['heavy', star(9, 0.66, 0.24)],
  ['heavy', sparks(10, 16, 0.45, 0.05)],
  // Seen from behind the attacker, what flies along the launch is hidden by the target. These fly clear of both.
  ['spark', { ...sparks(14, 19, 1, 0.045), stretch: 9, seconds: 0.3, gravity: 0, drag: 9 }],
  ['heavy', chips(6, 7, 0.035)],
];

/** Rings and glints that climb high enough to be seen over the edge, from the far side of the ring. */
const CALM_KNOCKOUT: Burst = [
  ['own', { ...ring(3.4, 1, 'surface'), detail: 0.26, count: 4, speed: 95, drag: 6 }],
  ['spark', { ...glints(26, 60, 1), radiusMetres: [0.45, 0.05], seconds: 1.3, spread: 0.22, drag: 3.5 }],
];

const KNOCKOUT: Burst = [
  ['own', { ...streaks(1, 0.9, 0), radiusMetres: [0.9, 0.05], seconds: 0.6, stretch: 15, speed: 70, drag: 7 }],
  ['own', { ...sparks(20, 105, 0.17, 0.32), stretch: 11, seconds: 0.85, gravity: 0, drag: 6.5 }],
  ['flash', ring(3.6, 0.5, 'surface')],
  ['own', star(10, 3.4, 0.5)],
  ...CALM_KNOCKOUT,
];

/** The body stays to be seen, and needs no blast to say where it went. */
const SLAIN: Burst = [
  ['dust', dust(8, 3.5, 0.22)],
  ['own', chips(7, 6, 0.04)],
];

const BURSTS: Partial<Record<EventKind, Burst>> = {
  contact: [['spark', star(4, 0.12, 0.1)]],
  hit: [
    ['spark', star(7, 0.34, 0.16)],
    ['spark', sparks(10, 8, 0.65)],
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
  tech: [
    ['ghost', ring(1, 0.35, 'surface')],
    ['flash', glints(5, 3, 0.3)],
    ['dust', dust(8, 3.5, 0.2)],
  ],
  down: [
    ['doomed', ring(1.4, 0.6, 'surface')],
    ['dust', dust(10, 4, 0.24)],
  ],
  rally: [
    ['fresh', ring(1.2, 0.6, 'surface')],
    ['fresh', glints(12, 4, 0.5)],
  ],
  reward: [['holy', glints(14, 4, 0.4)]],
  wreck: [
    ['smoke', clouds(10, 5, 0.8, 1.5)],
    ['fire', clouds(9, 6, 0.6, 0.5)],
    ['smoke', chips(14, 11, 0.12)],
    ['spark', sparks(16, 14, 0.7, 0.04)],
  ],
  escape: [
    ['ghost', { shape: 'ward', count: 1, seconds: 0.45, radiusMetres: [0.5, 1.2] }],
    ['ghost', { ...glints(10, 5, 0.4), spread: 1 }],
  ],
  respawn: [
    ['own', ring(1.2, 0.6, 'surface')],
    ['light', glints(16, 4.5, 0.55)],
  ],
};

/** The moment that a weapon is fully wound up, or a stroke turns heavy. */
export const PRIMED: Burst = [['heavy', star(4, 0.22, 0.25)]];

/** At the casting hand, in the ability's own colour. */
export const CAST: Burst = [['own', { ...ring(0.45, 0.25), radiusMetres: [0.5, 0.05] }]];
export const UNLEASH: Burst = [
  ['own', ring(0.28, 0.13)],
  ['own', sparks(6, 5, 1)],
];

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
    'own',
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

const SEIZED: Burst = [['peril', { ...ring(0.45, 0.25), detail: 0.35 }]];
const GIFT: Burst = [['fresh', { ...glints(12, 3, 0.7), spread: 0.8 }]];

export function burstFor(event: GameEvent, world: World, mayFlash: boolean): Burst | undefined {
  const { kind, heavy, glancing, flaw, detail, target } = event;
  const effect = world.content.effects[detail];
  switch (kind) {
    case 'hit':
      if (effect) return lookOf(effect).hit;
      return DUDS[flaw] ?? (heavy && !glancing ? HEAVY_HIT : BURSTS.hit);
    case 'block':
      return BLOCKS[blockingMaterialOf(world, event)];
    case 'pass':
      return DUDS[flaw];
    case 'rebound':
      return REBOUNDS[MATERIALS[detail]];
    case 'clatter':
      return KNOCKS[MATERIALS[detail]];
    case 'disarm':
      return REBOUNDS.steel;
    case 'grab':
      return SEIZED;
    case 'eat':
    case 'arrival':
      return GIFT;
    case 'ko':
      return heavy ? SLAIN : mayFlash ? KNOCKOUT : CALM_KNOCKOUT;
    case 'effect':
      return lookOf(effect).onset;
    case 'spent':
      return lookOf(effect).end;
    case 'mode':
      return MODE_BURSTS[MOVE_MODES[detail]];
    case 'surface':
      return SURFACE_BURSTS[groundKindOf(world, world.fighters[target])];
    case 'modifierAdded':
      return MODIFIER_BURSTS[modifierKindOf(world.content.modifiers[detail])];
    default:
      return BURSTS[kind];
  }
}

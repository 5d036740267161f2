// What move modes, surfaces and modifiers throw up.

import type { MoveModeName } from '../../sim/state/fighter.ts';
import type { GroundKind, ModifierKind } from '../traits.ts';
import { type Burst, chips, drops, dust, glints, ring, sparks, star, streaks } from './sprays.ts';

const SPLASH: Burst = [
  ['flash', ring(1.3, 0.7, 'surface')],
  ['water', ring(0.8, 0.9, 'surface')],
  ['water', drops(16, 6, 0.1)],
  ['flash', drops(8, 7, 0.06)],
];

export const MODE_BURSTS: Partial<Record<MoveModeName, Burst>> = {
  water: SPLASH,
  hang: [
    ['flash', star(4, 0.3, 0.2)],
    ['dust', chips(7, 2.5, 0.04)],
  ],
  grapple: [
    ['spark', star(4, 0.4, 0.2)],
    ['spark', sparks(8, 6, 0.7)],
  ],
};

const KICKED_DUST: Burst = [['dust', { ...dust(1, 0.5, 0.09), scatterMetres: 0.15 }]];

/** What running feet throw up. */
export const STRIDE_BURSTS: Record<GroundKind, Burst> = {
  stone: KICKED_DUST,
  wood: KICKED_DUST,
  metal: KICKED_DUST,
  soil: KICKED_DUST,
  snow: [['frost', dust(2, 0.8, 0.11)]],
  ice: [['frost', { ...glints(2, 1, 0.2), radiusMetres: [0.08, 0.01] }]],
  mud: [['mud', drops(3, 2.6, 0.06)]],
  water: [['flash', { ...ring(0.8, 0.8, 'surface'), detail: 0.1, opacity: 0.7 }]],
};

/** The first step on to other ground. */
export const SURFACE_BURSTS: Partial<Record<GroundKind, Burst>> = {
  ice: [
    ['frost', ring(0.7, 0.4, 'surface')],
    ['frost', chips(8, 3, 0.04)],
  ],
  mud: [
    ['mud', ring(0.6, 0.5, 'surface')],
    ['mud', drops(10, 4, 0.08)],
  ],
};

export const MODIFIER_BURSTS: Record<ModifierKind, Burst> = {
  boost: [
    ['boost', ring(1, 0.3, 'surface')],
    ['boost', sparks(8, 7, 0.5, 0.03)],
  ],
  launch: [
    ['boost', ring(1.4, 0.4, 'surface')],
    ['boost', { ...sparks(10, 18, 0.12, 0.04), scatterMetres: 0.5, stretch: 12 }],
    ['dust', dust(8, 4, 0.22)],
  ],
  slow: [['snare', drops(7, 3, 0.06)]],
  stun: [['spark', glints(5, 2, 0.3)]],
};

export const BOOST_WAKE: Burst = [['boost', streaks(1, 0.025, 0.55)]];
export const SLOW_WAKE: Burst = [['snare', { ...drops(1, 0.3, 0.05), scatterMetres: 0.35, gravity: 5 }]];

// What flies from a weapon that meets something. Stone throws long sparks and grit, steel short white ones, wood splinters.
import type { Flaw, Material } from '../../sim/specs.ts';
import { type Burst, chips, clouds, ring, sparks, star } from './sprays.ts';

const splinters = (count: number, speed: number) => ({ ...chips(count, speed, 0.028), stretch: 3.5, spread: 0.8 });
const grit = (count: number, radius: number) => ({ ...clouds(count, 1.2, radius, 0.5), gravity: 0.5, opacity: 0.7 });

/** A live blade against the arena. */
export const REBOUNDS: Readonly<Record<Material, Burst>> = {
  stone: [
    ['dust', grit(5, 0.12)],
    ['smoke', chips(6, 5, 0.02)],
    ['fire', { ...sparks(12, 9, 0.75, 0.028), seconds: 0.55, drag: 3 }],
    ['spark', sparks(16, 13, 0.85, 0.028)],
    ['spark', star(6, 0.3, 0.1)],
  ],
  steel: [
    ['spark', sparks(20, 11, 1, 0.028)],
    ['flash', star(4, 0.4, 0.12)],
  ],
  wood: [
    ['dust', grit(3, 0.1)],
    ['rope', splinters(10, 6)],
  ],
  flesh: [],
};

const WARD: Burst = [['block', { shape: 'ward', count: 1, seconds: 0.22, radiusMetres: [0.2, 0.42] }]];

/** A blow that is stopped, by what stopped it. A shield has a rim and a boss, and sparks a little too. */
export const BLOCKS: Readonly<Record<Material, Burst>> = {
  stone: [...WARD, ...REBOUNDS.stone],
  steel: [...WARD, ...REBOUNDS.steel],
  wood: [...WARD, ...REBOUNDS.wood, ['spark', sparks(6, 7, 1)]],
  flesh: WARD,
};

/** A weapon that comes to rest on something. */
export const KNOCKS: Readonly<Record<Material, Burst>> = {
  stone: [
    ['dust', grit(2, 0.06)],
    ['spark', sparks(4, 5, 0.9, 0.02)],
  ],
  steel: [
    ['flash', { ...star(4, 0.16, 0.1), count: 2 }],
    ['spark', sparks(6, 6, 1, 0.02)],
  ],
  wood: [['rope', splinters(3, 3)]],
  flesh: [],
};

/** Shed forty times a second by a weapon that slides. */
export const SCRAPES: Readonly<Record<Material, Burst>> = {
  stone: [
    ['dust', grit(1, 0.05)],
    ['fire', { ...sparks(3, 6, 0.6, 0.024), seconds: 0.45 }],
  ],
  steel: [
    ['spark', { ...sparks(4, 7, 0.8, 0.024), seconds: 0.3 }],
    ['flash', { ...star(4, 0.09, 0.05), count: 2 }],
  ],
  wood: [
    ['rope', splinters(2, 4)],
    ['dust', grit(1, 0.04)],
  ],
  flesh: [],
};

const DUD: Burst = [['spent', { ...clouds(4, 1, 0.09, 0.4), opacity: 0.8 }]];

/** In place of a hit's star, for a stroke that did next to nothing. */
export const DUDS: Readonly<Partial<Record<Flaw, Burst>>> = {
  flagging: DUD,
  stale: DUD,
  crowding: DUD,
  spent: DUD,
  winded: DUD,
  ghostly: [['ghost', { ...ring(0.35, 0.35), opacity: 0.8 }]],
};

import { round, symmetric } from '../modelling/profiles.ts';
import { lathe, loft, plate } from '../modelling/solids.ts';
import { jewels, laidForward, wrapping } from './fittings.ts';
import type { WeaponModel, WeaponSize } from './model.ts';

/** Quillons that hook forward, to catch a blade. */
const CROSS = symmetric([
  [0, 0.125],
  [0.035, 0.108],
  [0.062, 0.12],
  [0.078, 0.175],
  [0.094, 0.11],
  [0.05, 0.074],
  [0, 0.064],
]);

export function dagger({ reachMetres: tip }: WeaponSize): WeaponModel {
  const blade = loft(round(4), [
    [0.1, 0.03, 0.013, 0, 'iron'],
    [0.16, 0.027, 0.013, 0, 'blade'],
    [0.19, 0.052, 0.015, 0, 'blade'],
    [0.23, 0.04, 0.014, 0, 'blade'],
    [tip - 0.15, 0.044, 0.012, 0, 'blade'],
    [tip, 0, 0],
  ]);
  const pommel = lathe(4, [
    [-0.15, 0],
    [-0.1, 0.034],
    [-0.078, 0.016],
  ]);
  return laidForward([
    blade.faceted(),
    plate(CROSS, 0.04, 0.008).paint('gold'),
    ...jewels(0.094, 0.019, 0.02),
    wrapping(-0.08, 0.07, 0.017),
    pommel.paint('gold').faceted(),
  ]);
}

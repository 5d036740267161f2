import { type CrossSection, symmetric } from '../modelling/profiles.ts';
import { lathe, loft, plate } from '../modelling/solids.ts';
import { jewels, laidForward } from './fittings.ts';
import type { WeaponModel, WeaponSize } from './model.ts';

/** Two edges, and a fuller down each flat. */
const BLADE: CrossSection = symmetric([
  [0, -0.45],
  [0.3, -1],
  [1, 0],
  [0.3, 1],
  [0, 0.45],
]);
const CROSS: CrossSection = symmetric([
  [0, 0.16],
  [0.035, 0.128],
  [0.1, 0.128],
  [0.145, 0.165],
  [0.135, 0.11],
  [0.09, 0.088],
  [0.035, 0.088],
  [0, 0.072],
]);

export function sword({ reachMetres: tip }: WeaponSize): WeaponModel {
  const blade = loft(BLADE, [
    [0.11, 0.046, 0.015],
    [0.2, 0.046, 0.015],
    [0.215, 0.07, 0.015],
    [0.25, 0.058, 0.015],
    [tip - 0.22, 0.07, 0.014],
    [tip - 0.14, 0.074, 0.013],
    [tip, 0, 0],
  ])
    .paint('blade')
    .paintWhere('steel', ({ x, y }) => Math.abs(x) < 0.014 && y < tip - 0.22)
    .faceted();
  const grip = lathe(8, [
    [-0.095, 0.017],
    [0, 0.021],
    [0.09, 0.017],
  ]);
  const pommel = lathe(6, [
    [-0.155, 0],
    [-0.125, 0.036],
    [-0.105, 0.032],
    [-0.085, 0.016],
  ]);
  return laidForward([
    blade,
    grip.paint('leather'),
    pommel.paint('gold').faceted(),
    plate(CROSS, 0.048, 0.011).paint('gold'),
    ...jewels(0.114, 0.023, 0.026),
  ]);
}

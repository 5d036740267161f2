import type { CrossSection } from '../modelling/profiles.ts';
import { pair } from '../modelling/shape.ts';
import { block, lathe, plate } from '../modelling/solids.ts';
import { ferrule, jewels, laidForward, wrapping } from './fittings.ts';
import type { WeaponModel, WeaponSize } from './model.ts';

/** The neck of a bit, and the crescent that it carries, about the middle of the head. */
const CHEEK: CrossSection = [
  [0.02, 0.045],
  [0.09, 0.055],
  [0.15, 0.095],
  [0.185, 0],
  [0.15, -0.095],
  [0.09, -0.055],
  [0.02, -0.045],
];
const CRESCENT: CrossSection = [
  [0.135, 0.14],
  [0.205, 0.118],
  [0.245, 0.065],
  [0.258, 0],
  [0.245, -0.065],
  [0.205, -0.118],
  [0.135, -0.14],
  [0.13, 0],
];

/** It has two bits, so that it cuts as well on the way back. */
export function axe({ reachMetres: tip }: WeaponSize): WeaponModel {
  const head = tip - 0.14;
  const spike = lathe(4, [
    [head + 0.06, 0.022],
    [head + 0.085, 0.036],
    [tip, 0],
  ]);
  const haft = lathe(8, [
    [-0.13, 0.02],
    [head - 0.06, 0.026],
  ]);
  const butt = lathe(6, [
    [-0.19, 0],
    [-0.165, 0.04],
    [-0.14, 0.036],
    [-0.12, 0.02],
  ]);
  return laidForward([
    ...pair(plate(CRESCENT, 0.024, 0.02).paint('blade').move(0, head, 0)),
    ...pair(plate(CHEEK, 0.044, 0.01).paint('iron').move(0, head, 0)),
    block(0.085, 0.14, 0.072, 0.012).paint('gold').move(0, head, 0),
    ...jewels(head, 0.035, 0.042),
    spike.paint('blade').faceted(),
    haft.paint('wood'),
    wrapping(-0.12, 0.12, 0.022),
    ferrule(0.135, 0.033),
    ferrule(head - 0.15, 0.035),
    butt.paint('gold').faceted(),
  ]);
}

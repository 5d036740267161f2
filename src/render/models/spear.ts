import { round, symmetric } from '../modelling/profiles.ts';
import { lathe, loft, plate } from '../modelling/solids.ts';
import { ferrule, jewels, laidForward, wrapping } from './fittings.ts';
import type { WeaponModel, WeaponSize } from './model.ts';

/** The lugs under the blade. */
const WINGS = symmetric([
  [0, 0.05],
  [0.04, 0.025],
  [0.098, 0.07],
  [0.08, -0.005],
  [0.03, -0.035],
  [0, -0.035],
]);

export function spear({ reachMetres: tip }: WeaponSize): WeaponModel {
  const socket = tip - 0.44;
  const blade = loft(round(4), [
    [socket + 0.02, 0.026, 0.016],
    [socket + 0.1, 0.066, 0.02],
    [socket + 0.17, 0.078, 0.02],
    [socket + 0.3, 0.048, 0.014],
    [tip, 0, 0],
  ]);
  const tassel = loft(
    round(10).map(([x, z], fold) => (fold % 2 ? [x * 0.7, z * 0.7] : [x, z])),
    [
      [socket - 0.27, 0.02, 0.02],
      [socket - 0.24, 0.058, 0.058],
      [socket - 0.13, 0.05, 0.05],
      [socket - 0.07, 0.026, 0.026],
    ],
  );
  const haft = lathe(8, [
    [-0.36, 0.02],
    [socket, 0.022],
  ]);
  const butt = lathe(6, [
    [-0.46, 0],
    [-0.38, 0.032],
    [-0.35, 0.02],
  ]);
  return laidForward([
    blade.paint('blade').faceted(),
    plate(WINGS, 0.05, 0.011).paint('gold').move(0, socket, 0),
    ...jewels(socket + 0.004, 0.024, 0.024),
    tassel.paint('team').faceted(),
    ferrule(socket - 0.06, 0.036),
    haft.paint('wood'),
    wrapping(-0.1, 0.46, 0.022),
    ferrule(-0.115, 0.031),
    ferrule(0.475, 0.031),
    butt.paint('steel').faceted(),
  ]);
}

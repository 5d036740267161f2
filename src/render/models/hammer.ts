import { polygon, sized } from '../modelling/profiles.ts';
import { pair } from '../modelling/shape.ts';
import { badge, block, lathe, loft } from '../modelling/solids.ts';
import { BELL } from './emblem.ts';
import { ferrule, laidForward, onBothFlats, wrapping } from './fittings.ts';
import type { WeaponModel, WeaponSize } from './model.ts';

/** Each face flares like the mouth of a bell. */
export function hammer({ reachMetres: tip }: WeaponSize): WeaponModel {
  const head = tip - 0.16;
  const face = loft(polygon(8), [
    [0.07, 0.085, 0.085, 0, 'iron'],
    [0.12, 0.092, 0.092, 0, 'gold'],
    [0.125, 0.114, 0.114, 0, 'gold'],
    [0.15, 0.118, 0.118, 0, 'steel'],
    [0.195, 0.142, 0.142, 0, 'steel'],
    [0.225, 0.14, 0.14, 0, 'blade'],
    [0.265, 0.104, 0.104, 0, 'blade'],
  ])
    .faceted()
    .turn(0, 0, -90)
    .move(0, head, 0);
  const spike = lathe(4, [
    [head + 0.11, 0.05],
    [tip, 0],
  ]);
  const haft = lathe(8, [
    [-0.28, 0.022, 'wood'],
    [head - 0.28, 0.026, 'iron'],
    [head - 0.275, 0.032, 'iron'],
    [head - 0.09, 0.038, 'iron'],
  ]);
  const butt = lathe(6, [
    [-0.36, 0],
    [-0.33, 0.046],
    [-0.3, 0.046],
    [-0.275, 0.022],
  ]);
  return laidForward([
    ...pair(face),
    block(0.18, 0.24, 0.23, 0.02).paint('team').move(0, head, 0),
    ...onBothFlats(badge(sized(BELL, 0.074), 0.014, 0.006).paint('ivory').unlined().move(0, head, -0.114)),
    spike.paint('gold').faceted(),
    haft,
    wrapping(-0.28, 0.1, 0.025),
    ferrule(0.115, 0.036),
    ferrule(head - 0.28, 0.042),
    butt.paint('gold').faceted(),
  ]);
}

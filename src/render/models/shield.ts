// Modelled lying face up, and then stood to face -Z.
import { fromAngles, quat } from '../../sim/math/quat.ts';
import { PI } from '../../sim/math/trig.ts';
import { rectangle, round, sized } from '../modelling/profiles.ts';
import { around } from '../modelling/shape.ts';
import { badge, lathe, sweep } from '../modelling/solids.ts';
import { BELL } from './emblem.ts';
import type { WeaponModel } from './model.ts';

export function shield(): WeaponModel {
  const board = lathe(16, [
    [0.086, 0, 'leather'],
    [0.086, 0.222, 'team'],
    [0.066, 0.226, 'team'],
    [0.064, 0.254, 'gold'],
    [0.052, 0.256, 'gold'],
    [0.056, 0.29, 'gold'],
    [0.088, 0.29, 'gold'],
    [0.106, 0.248, 'gold'],
    [0.098, 0.242, 'team'],
    [0.13, 0.15, 'team'],
    [0.14, 0],
  ]).crease(32);
  const rivets = around(8, () =>
    lathe(4, [
      [0.094, 0.016],
      [0.116, 0],
    ])
      .paint('steel')
      .unlined()
      .faceted()
      .move(0, 0, 0.268),
  );
  const handle = sweep(round(5), [
    [0.09, -0.115, 0.02, 0.012],
    [0.0, -0.075, 0.018, 0.016],
    [0.0, 0.075, 0.018, 0.016],
    [0.09, 0.115, 0.02, 0.012],
  ])
    .paint('leather')
    .crease(80);
  // Its owner in VR sees only this side, over a fifth of the view. So its shapes are listed nearest to them first.
  const planks = [-0.164, -0.082, 0, 0.082, 0.164].map((x, index) => {
    const height = 2 * Math.sqrt(0.245 ** 2 - (Math.abs(x) + 0.015) ** 2);
    return badge(rectangle(0.08, height), 0.016, 0.004)
      .paint('wood')
      .shade(() => (index % 2) * 0.25)
      .move(x, 0, 0.088);
  });
  const battens = [-0.115, 0.115].map((y) =>
    badge(rectangle(0.42, 0.04), 0.012, 0.005).paint('iron').move(0, y, 0.073),
  );
  const back = [...battens, ...planks].map((shape) => shape.unlined().turn(180));
  const emblem = badge(sized(BELL, 0.15), 0.034, 0.014).paint('ivory').move(0, 0, -0.122);
  return {
    shapes: [handle.turn(0, -90), ...back, ...[board, ...rivets].map((shape) => shape.turn(0, -90)), emblem],
    handle: fromAngles(quat(), 0, PI / 2),
  };
}

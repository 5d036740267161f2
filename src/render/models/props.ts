// What abilities throw. Each is modelled to a radius of 1, flying towards -Z.
import { round } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { ball, hoop, lathe, leaf, loft, sweep } from '../modelling/solids.ts';
import { jar } from './fletch.ts';
import { bomb } from './fuse.ts';
import { flukes } from './wisp.ts';

const pointed = (shapes: MeshShape[]): MeshShape[] => shapes.map((shape) => shape.turn(0, -90));

const wick = (): MeshShape =>
  sweep(round(3), [
    [1.3, 0, 0.12, 0.12],
    [1.7, 0.1, 0.12, 0.12],
    [1.9, 0.45, 0.16, 0.16],
  ]).paint('flame');

/** Only the head hits. The shaft trails behind it. */
function javelin(): MeshShape[] {
  const shaft = lathe(4, [
    [-10.5, 0.17, 'wood'],
    [-2.6, 0.2, 'gold'],
    [-1.8, 0.32, 'gold'],
  ]);
  const vane = (): MeshShape => leaf(2.4, 0.75, 0.1, 0.25).paint('ivory').move(0, -11, 0);
  return pointed([leaf(3, 0.9, 0.4, 0.3).paint('blade').move(0, -2, 0), shaft.crease(100), vane(), vane().turn(90)]);
}

function knife(): MeshShape[] {
  const grip = loft(round(4), [
    [-3.6, 0.4, 0.3, 0, 'dusk'],
    [-2.3, 0.24, 0.24, 0, 'gold'],
    [-2, 0.8, 0.3, 0, 'gold'],
  ]);
  return pointed([leaf(3.1, 0.75, 0.3, 0.35).paint('blade').move(0, -2.1, 0), grip.faceted()]);
}

export const PROPS = {
  bomb: () => [...bomb().map((shape) => shape.scale(1 / 0.06)), wick()],
  pot: () => [
    jar()
      .move(0, 0.075, 0)
      .scale(1 / 0.078),
  ],
  shell: () => [
    ball(1, 8)
      .paint('iron')
      .paintWhere('ember', ({ z }) => z > 0.6),
  ],
  spring: () => [
    lathe(8, [
      [-1, 0.95],
      [-0.8, 0.95],
    ]).paint('iron'),
    ...[-0.55, -0.15, 0.25].map((y, turn) =>
      hoop(8, 0.62, 0.11)
        .paint('blade')
        .turn(0, turn % 2 ? 12 : -12)
        .move(0, y, 0),
    ),
    lathe(8, [
      [0.55, 1, 'ember'],
      [0.8, 1, 'gold'],
      [1, 0.6],
    ]).paint('gold'),
  ],
  javelin,
  knife,
  icicle: () =>
    pointed([
      leaf(5, 0.9, 0.9, 0.25)
        .paintWhere('eye', ({ x, z }) => x * z > 0)
        .paint('blade')
        .move(0, -4, 0),
    ]),
  hook: () =>
    flukes().map((shape) =>
      shape
        .move(0, 0.2, 0)
        .scale(1 / 0.095)
        .turn(0, 90),
    ),
} satisfies Record<string, () => MeshShape[]>;

export type PropName = keyof typeof PROPS;

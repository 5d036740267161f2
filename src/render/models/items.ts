// Items, each modelled to a radius of 1 about its middle.
import type { ItemModelName } from '../../content/art.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { ball, bar, hoop, lathe, leaf } from '../modelling/solids.ts';
import { PROPS } from './props.ts';

const CORNERS = [0, 60, 120, 180, 240, 300];

/** It lies along X, to roll towards -Z. */
function barrel(): MeshShape[] {
  const staves = lathe(10, [
    [-1.2, 0.76],
    [-0.5, 0.98],
    [0.5, 0.98],
    [1.2, 0.76],
  ]).paint('wood');
  const hoops = [
    [-1.05, 0.83],
    [-0.45, 0.99],
    [0.45, 0.99],
    [1.05, 0.83],
  ].map(([y, radius]) => hoop(10, radius, 0.05, 0.09).paint('iron').move(0, y, 0));
  const bung = ball(0.16, 6).paint('gold').move(0, 0, 0.95);
  return [staves.crease(25), ...hoops, bung].map((shape) => shape.turn(0, 0, 90));
}

const fruit = (): MeshShape[] => [
  ball(1, 10)
    .paint('flame')
    .paintWhere('ember', ({ y }) => y < -0.2)
    .scale(1, 0.9, 1),
  lathe(4, [
    [0.8, 0.07],
    [1.3, 0.1],
  ]).paint('wood'),
  leaf(0.9, 0.3, 0.06).paint('olive').turn(0, 0, 60).move(0, 1, 0),
];

/** The weapon is drawn standing in it. */
const rack = (): MeshShape[] => [
  bar(2.4, 1.1, -1, -0.75, 'wood'),
  ...pair(bar(0.26, 0.26, -0.75, 1.7, 'wood').move(0.95, 0, 0)),
  ...pair(ball(0.22, 6).paint('gold').move(0.95, 1.8, 0)),
  bar(1.9, 0.16, 1.05, 1.3, 'iron').move(0, 0, 0.2),
];

const flask = (): MeshShape[] => [
  lathe(8, [
    [-1, 0.55, 'eye'],
    [-0.55, 0.95, 'eye'],
    [0.1, 0.85, 'blade'],
    [0.6, 0.28, 'blade'],
    [1.25, 0.28],
  ]).paint('blade'),
  hoop(8, 0.33, 0.1).paint('gold').move(0, 1.15, 0),
  lathe(6, [
    [1.25, 0.22],
    [1.6, 0.28],
  ]).paint('wood'),
];

const mine = (): MeshShape[] => [
  lathe(8, [
    [-1, 1.5],
    [-0.5, 1.5],
    [0, 0.9],
  ])
    .paint('iron')
    .faceted(),
  ball(0.55, 6).paint('ember').move(0, 0.05, 0),
  ...CORNERS.map((yaw) =>
    lathe(4, [
      [0, 0.2],
      [0.7, 0],
    ])
      .paint('gold')
      .turn(0, -50)
      .move(0, -0.45, -1.15)
      .turn(yaw),
  ),
];

const windbag = (): MeshShape[] => [
  lathe(8, [
    [-1, 0.5],
    [-0.6, 1],
    [0.1, 1],
    [0.85, 0.22],
    [1.45, 0.55],
  ])
    .paint('ivory')
    .paintWhere('dusk', ({ y }) => Math.abs(y + 0.25) < 0.2),
  hoop(6, 0.27, 0.1).paint('gold').move(0, 0.85, 0),
];

export const ITEMS: Readonly<Record<ItemModelName, () => MeshShape[]>> = {
  bomb: PROPS.bomb,
  pot: PROPS.pot,
  spring: PROPS.spring,
  barrel,
  fruit,
  rack,
  flask,
  mine,
  windbag,
};

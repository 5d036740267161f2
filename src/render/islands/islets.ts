// Lesser islands that ride high round the one that is played on. Its own underside is seldom seen, and theirs always are.
import { between, type Random } from '../../sim/math/random.ts';
import { boulder, cypress, island } from '../arena/nature.ts';
import type { Plot } from '../arena/site.ts';
import { around, type MeshShape } from '../modelling/shape.ts';
import { lathe } from '../modelling/solids.ts';

const ISLETS = 9;
/** No part of an islet is farther from its axis than this many of its radii. */
const SPREAD = 1.35;

type Growth = (random: Random, metres: number) => MeshShape;

const tree: Growth = (_, metres) => cypress(metres);

const crystal: Growth = (random, metres) =>
  lathe(5, [
    [-0.5, metres * 0.1],
    [metres * 0.7, metres * 0.15],
    [metres, 0],
  ])
    .paint('ice')
    .faceted()
    .turn(0, between(random, 0, 16));

const vent: Growth = (_, metres) =>
  lathe(5, [
    [-0.5, metres * 0.26, 'rock'],
    [metres * 0.5, metres * 0.13, 'glow'],
    [metres * 0.62, metres * 0.1, 'glow'],
  ]).faceted();

/** What grows on them follows from the ground that the island has. */
function growthOf(plots: readonly Plot[]): Growth {
  const has = (wanted: Plot['look']): boolean => plots.some(({ look }) => look === wanted);
  return has('turf') ? tree : has('snow') ? crystal : vent;
}

function islet(random: Random, radius: number, growth: Growth): MeshShape[] {
  return [
    ...island(random, radius),
    ...around(3, () =>
      growth(random, radius * between(random, 0.6, 1.2)).move(0, 0, radius * between(random, 0.15, 0.55)),
    ),
    ...around(2, () =>
      boulder(random, radius * between(random, 0.08, 0.16)).move(0, -radius * between(random, 1.2, 2.4), radius * 0.8),
    ),
  ];
}

/** All lie beyond `killRadius`, where no fighter can go. */
export function islets(random: Random, plots: readonly Plot[], killRadius: number): MeshShape[] {
  const growth = growthOf(plots);
  return Array.from({ length: ISLETS }, (_, index) => {
    const radius = between(random, 4.5, 11);
    const metres = killRadius + SPREAD * radius + between(random, 0, 10);
    const height = 2 * radius + (index % 2 ? between(random, 0, 8) : between(random, 10, 20));
    const [spin, bearing] = [between(random, 0, 360), (360 * (index + between(random, 0.2, 0.8))) / ISLETS];
    return islet(random, radius, growth).map((shape) => shape.turn(spin).move(0, height, metres).turn(bearing));
  }).flat();
}

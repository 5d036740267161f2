// What stands on the floors. Each is modelled about its own axis, with its top at y = 0, inside the piece that collides.

import type { Paint } from '../../content/paints.ts';
import { between, type Random } from '../../sim/math/random.ts';
import type { Piece } from '../../sim/specs.ts';
import { rectangle } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { bar, lathe, tiers } from '../modelling/solids.ts';
import type { Pattern } from './patterns.ts';
import { outlineOf } from './plan.ts';

export interface PropModel {
  readonly shape: MeshShape;
  readonly pattern?: Pattern;
}

export type PropLook = (random: Random, piece: Piece) => PropModel[];

const halfWidthOf = ({ shape, size }: Piece): number => (shape === 'prism' ? size.x : Math.min(size.x, size.z)) / 2;

/** The whole piece, with its upper edges bevelled. */
export function bevelled(piece: Piece, metres: number, paint: Paint): MeshShape {
  const bevel = Math.min(metres, piece.size.y / 3, halfWidthOf(piece) / 2);
  return tiers(outlineOf(piece), [
    [-piece.size.y, 0],
    [-bevel, 0],
    [0, bevel],
  ]).paint(paint);
}

export const masonry: PropLook = (_random, piece) => [{ shape: bevelled(piece, 0.04, 'masonry'), pattern: 'bricks' }];

/** One stone as it came from the quarry. */
export const hewn: PropLook = (random, piece) => {
  const weathering = between(random, -0.1, 0.1);
  return [{ shape: bevelled(piece, 0.09, 'masonry').shade(() => weathering), pattern: 'ashlar' }];
};

const RISER_METRES = 0.25;

/** For a ramp, whose slope runs through the middle of every riser. */
export const stairs: PropLook = (_random, { size }) => {
  const count = Math.max(1, Math.round(size.y / RISER_METRES));
  const [riser, tread] = [size.y / count, size.z / count];
  return Array.from({ length: count }, (_, step) => {
    const [front, top] = [size.z / 2 - (step + 0.5) * tread, (step + 1) * riser - size.y];
    const depth = Math.min(tread, front + size.z / 2);
    const body = tiers(rectangle(size.x, depth), [
      [-size.y, 0],
      [top - 0.06, 0, 'kerb'],
      [top, 0],
    ]);
    const shape = body
      .paint('masonry')
      .dropWhere(({ y, z }) => y < 0.001 - size.y || (step < count - 1 && z < 0.001 - depth / 2));
    return { shape: shape.move(0, 0, front - depth / 2), pattern: 'bricks' };
  });
};

const POST_METRES = 2;
const SPIKE_METRES = 0.55;

/** A fence with a striped bar and a row of spikes, along the piece's longer side. */
export const rail: PropLook = (_random, { size }) => {
  const [width, length] = [Math.min(size.x, size.z), Math.max(size.x, size.z)];
  const spike = Math.min(0.3, size.y / 3);
  const spaced = (metres: number, make: () => MeshShape): PropModel[] => {
    const gaps = Math.ceil(length / metres);
    return Array.from({ length: gaps + 1 }, (_, at) => ({
      shape: make().move(0, 0, (at / gaps - 0.5) * (length - width)),
    }));
  };
  const models: PropModel[] = [
    { shape: bar(width * 0.8, length, -spike * 1.9, -spike, 'hazard'), pattern: 'stripes' },
    { shape: bar(width * 0.3, length - width, spike * 0.7 - size.y, spike - size.y, 'metal') },
    ...spaced(POST_METRES, () => bar(width * 0.6, width * 0.6, -size.y, -spike * 1.9, 'kerb')),
    ...spaced(SPIKE_METRES, () =>
      lathe(3, [
        [-spike, width * 0.3],
        [0, 0],
      ])
        .dropWhere(({ y }) => y < 0.001 - spike)
        .paint('metal')
        .faceted(),
    ),
  ];
  if (size.x > size.z) for (const { shape } of models) shape.turn(90);
  return models;
};

/** A lintel under a pitched roof. */
export const roof: PropLook = (_random, piece) => {
  const { y } = piece.size;
  const half = halfWidthOf(piece);
  const shape = tiers(outlineOf(piece), [
    [-y, half * 0.25, 'masonry'],
    [-y * 0.7, half * 0.25, 'brass'],
    [-y * 0.6, 0, 'inlay'],
    [-y * 0.3, half * 0.65, 'inlay'],
    [0, half * 0.95, 'brass'],
  ]);
  return [{ shape }];
};

export const column: PropLook = (_random, piece) => {
  const { y } = piece.size;
  const half = halfWidthOf(piece);
  const end = Math.min(half * 0.5, y / 8);
  const shape = tiers(outlineOf(piece), [
    [-y, 0, 'kerb'],
    [end - y, 0, 'masonry'],
    [1.5 * end - y, half * 0.16],
    [-2.2 * end, half * 0.24, 'glow'],
    [-1.7 * end, half * 0.24, 'brass'],
    [-end, 0, 'masonry'],
    [0, 0],
  ]);
  return [{ shape: shape.paint('masonry') }];
};

/** An obelisk with a lantern under its point. */
export const spire: PropLook = (_random, piece) => {
  const { y } = piece.size;
  const half = halfWidthOf(piece);
  const unit = Math.min(half, y / 7);
  const shape = tiers(outlineOf(piece), [
    [-y, 0, 'kerb'],
    [unit - y, 0, 'brass'],
    [1.2 * unit - y, half * 0.1, 'masonry'],
    [-3.6 * unit, half * 0.3, 'kerb'],
    [-3.3 * unit, half * 0.08, 'kerb'],
    [-3.1 * unit, half * 0.08, 'kerb'],
    [-3.1 * unit, half * 0.36, 'glow'],
    [-1.9 * unit, half * 0.3, 'kerb'],
    [-1.9 * unit, 0, 'inlay'],
    [-1.3 * unit, half * 0.55, 'inlay'],
    [0, half * 0.98, 'brass'],
  ]);
  return [{ shape }];
};

/** A brick stack with iron bands, and a fire under its cowl. */
export const chimney: PropLook = (_random, piece) => {
  const { y } = piece.size;
  const half = halfWidthOf(piece);
  const band = (at: number, paint: Paint, metres: number, margin: number): PropModel => ({
    shape: tiers(outlineOf(piece), [
      [at - metres, half * margin],
      [at, half * margin],
    ]).paint(paint),
  });
  const stack = tiers(outlineOf(piece), [
    [-y, half * 0.04],
    [-y * 0.2, half * 0.22],
  ]);
  const cowl = tiers(outlineOf(piece), [
    [-y * 0.12, 0],
    [0, half * 0.98],
  ]);
  return [
    { shape: stack.paint('masonry'), pattern: 'bricks' },
    { shape: cowl.paint('kerb') },
    band(-y * 0.12, 'glow', y * 0.08, 0.36),
    band(-y * 0.19, 'kerb', y * 0.04, 0.08),
    band(-y * 0.55, 'metal', y * 0.025, 0.08),
    band(-y * 0.93, 'kerb', y * 0.07, 0),
  ];
};

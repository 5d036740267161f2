// More landmarks, each of which belongs to one kind of country. Each stands on y = 0 with its front to -Z.
import { between, type Random } from '../../sim/math/random.ts';
import { round } from '../modelling/profiles.ts';
import { around, type MeshShape } from '../modelling/shape.ts';
import { block, hoop, lathe, loft } from '../modelling/solids.ts';
import { island } from './nature.ts';

type Silhouette = Parameters<typeof lathe>[1];

function rugged(random: Random, sides: number, outline: Silhouette, roughness: number): MeshShape {
  return lathe(sides, outline)
    .bend((point) => {
      const by = 1 + between(random, -roughness, roughness);
      point.set(point.x * by, point.y * (1 + between(random, -roughness, roughness) / 3), point.z * by);
    })
    .paint('rock')
    .faceted();
}

/** Banded buttes that rise out of the clouds. */
export function mesa(random: Random): MeshShape[] {
  const butte = (radius: number, top: number): MeshShape =>
    rugged(
      random,
      8,
      [
        [-45, radius * 2.2],
        [top - 17, radius * 1.45, 'masonry'],
        [top - 14, radius * 1.1, 'rock'],
        [top - 8, radius, 'banner'],
        [top - 6.5, radius * 0.94, 'rock'],
        [top - 2, radius * 0.9, 'masonry'],
        [top - 1.6, radius],
        [top, radius * 0.95, 'paving'],
      ],
      0.1,
    );
  return [butte(10, 16), butte(3.4, 21).move(16, 0, 2), butte(6, 7).move(-15, 0, -3)];
}

/** A quarry's crane, with a block on its rope. */
export function derrick(random: Random): MeshShape[] {
  const spar = (metres: number, width: number, roll: number): MeshShape =>
    block(width, metres, width, 0.08)
      .paint('timber')
      .move(0, metres / 2, 0)
      .turn(0, 0, roll);
  const rope = (metres: number): MeshShape => block(0.22, metres, 0.22, 0.04).paint('kerb');
  return [
    ...island(random, 10),
    spar(22, 1.2, 0),
    spar(24, 0.9, 48),
    spar(17, 0.7, 24).move(7, 0, 0),
    rope(18.8).turn(0, 0, -72).move(-8.9, 19, 0),
    rope(8).move(-17.7, 12, 0),
    block(4.6, 3, 3, 0.2).paint('masonry').turn(25).move(-17.7, 6.6, 0),
    hoop(12, 3.4, 0.4, 0.9).paint('timber').turn(0, 90).move(3, 3.8, -2),
    ...around(3, () =>
      block(3, 2, 2.2, 0.2)
        .paint('masonry')
        .turn(between(random, 0, 90))
        .move(0, 1.1, 6),
    ),
  ];
}

/** Mountains under snow. */
export function peak(random: Random): MeshShape[] {
  const horn = (radius: number, top: number): MeshShape =>
    rugged(
      random,
      7,
      [
        [-45, radius * 2.1],
        [top * -0.2, radius * 1.3],
        [top * 0.14, radius * 0.9, 'paving'],
        [top * 0.42, radius * 0.62, 'paving'],
        [top * 0.7, radius * 0.3, 'paving'],
        [top, 0],
      ],
      0.24,
    );
  return [horn(17, 36), horn(11, 22).move(18, 0, -3), horn(10, 16).move(-17, 0, -5)];
}

export function icicles(random: Random): MeshShape[] {
  const crystal = (metres: number): MeshShape =>
    lathe(5, [
      [-1, metres * 0.09],
      [metres * 0.78, metres * 0.14],
      [metres, 0],
    ])
      .paint('ice')
      .faceted();
  return [
    ...island(random, 8),
    crystal(19),
    ...around(6, () =>
      crystal(between(random, 6, 13))
        .turn(0, between(random, 14, 36))
        .move(0, 0, 2),
    ),
  ];
}

export function furnace(random: Random): MeshShape[] {
  const stack = (radius: number, top: number, x: number): MeshShape[] =>
    [
      lathe(8, [
        [0, radius * 1.7, 'masonry'],
        [top * 0.3, radius * 1.5, 'glow'],
        [top * 0.35, radius * 1.4, 'kerb'],
        [top * 0.42, radius, 'masonry'],
        [top * 0.9, radius * 0.8, 'kerb'],
        [top * 0.96, radius * 1.05, 'glow'],
        [top, radius * 0.9, 'glow'],
      ]).faceted(),
      ...[1, 2, 3].map((puff) =>
        rugged(
          random,
          6,
          [
            [-1, 0, 'cloud'],
            [-0.5, 0.9, 'cloud'],
            [0.5, 0.9, 'cloud'],
            [1, 0],
          ],
          0.15,
        )
          .crease(100)
          .scale(radius * (0.5 + puff * 0.45))
          .move(puff * puff * 0.8, top + puff * radius * 1.5, 0),
      ),
    ].map((shape) => shape.move(x, 0, 0));
  return [
    ...island(random, 12),
    ...stack(2.6, 25, 0),
    ...stack(1.6, 17, -7),
    block(8, 6, 7, 0.3).paint('metal').move(6, 3, 0),
    block(5, 2.4, 0.4, 0.1).paint('glow').move(6, 2.4, -3.5),
    block(1.6, 26, 0.6, 0.2).paint('glow').move(6, -12.6, -11.4),
  ];
}

/** Two meshed cogs, half sunk in their island. */
export function cogs(random: Random): MeshShape[] {
  const cog = (radius: number, teeth: number, x: number, y: number): MeshShape[] =>
    [
      hoop(teeth, radius * 0.86, radius * 0.14, 1.1)
        .paint('brass')
        .faceted(),
      ...around(teeth, () => block(1.3, 1.2, 2, 0.2).paint('brass').move(0, 0, radius)),
      ...around(3, () => block(0.9, 0.8, radius * 1.6, 0.15).paint('metal')),
    ].map((shape) => shape.turn(0, 90).move(x, y, 0));
  return [...island(random, 11), ...cog(8, 12, -3, 6), ...cog(4.4, 7, 8, 14)];
}

/** Storey on storey of lit windows under wide eaves. */
export function pagoda(random: Random): MeshShape[] {
  const storeys = [0, 1, 2, 3, 4].map((storey) => {
    const half = 5.4 - storey * 0.75;
    return loft(round(4), [
      [0, half, half, 0, 'masonry'],
      [1.3, half, half, 0, 'glow'],
      [2.5, half, half, 0, 'masonry'],
      [3.2, half, half, 0, 'kerb'],
      [3.1, half * 1.75, half * 1.75, 0, 'inlay'],
      [3.9, half * 1.1, half * 1.1, 0, 'inlay'],
      [5, half * 0.7, half * 0.7, 0, 'inlay'],
    ])
      .faceted()
      .turn(30)
      .move(0, storey * 4.8, 0);
  });
  const finial = lathe(5, [
    [24, 0.9],
    [31, 0],
  ]);
  return [...island(random, 11), ...storeys, finial.paint('brass')];
}

// Everything here lies in the void, where no fighter can go, since none of it collides.
import type { ArenaPalette } from '../../content/palettes.ts';
import { between, type Random } from '../../sim/math/random.ts';
import { around, type MeshShape } from '../modelling/shape.ts';
import { LANDMARKS } from './landmarks.ts';
import { boulder, cloud } from './nature.ts';
import type { ArenaPlan } from './site.ts';

/** Rings of cloud, each further and larger: how many, how far from the axis, and the radius of each. */
const CLOUD_BANKS = [
  [6, 31, 9],
  [9, 65, 13],
  [11, 112, 20],
  [12, 193, 32],
  [10, 340, 62],
] as const;

/** No camera goes behind a cloud that is farther off. */
const BACKLESS_METRES = 150;

function clouds(random: Random, arena: ArenaPlan, height: number): MeshShape[] {
  // They lie under the arena too, which will not always be there to hide them.
  const spread = 1 + arena.whole.killRadius / 250;
  return CLOUD_BANKS.flatMap(([count, metres, radius]) =>
    Array.from({ length: count }, (_, index) => {
      const away = spread * metres * between(random, 0.8, 1.2);
      const bearing = (360 * (index + between(random, 0, 0.7))) / count;
      const size = spread * radius * between(random, 0.75, 1.2);
      return cloud(random, size, index % 2 ? 3 : 5, metres > BACKLESS_METRES).map((puff) =>
        puff.move(0, height, -away).turn(bearing),
      );
    }).flat(),
  );
}

export function scenery(random: Random, arena: ArenaPlan, palette: ArenaPalette): MeshShape[] {
  const landmarks = palette.landmarks.flatMap(({ model, yaw, metres, height, scale }) =>
    LANDMARKS[model](random).map((shape) =>
      shape
        .turn(180)
        .scale(scale)
        .move(0, height, -arena.whole.killRadius - metres)
        .turn(yaw),
    ),
  );
  // Near enough to slide past the islands as a player moves, which gives the void its depth.
  const debris = around(22, () =>
    boulder(random, between(random, 0.4, 1.5) * Math.sqrt(Math.max(1, arena.whole.killRadius / 15)))
      .turn(0, between(random, 0, 90))
      .move(0, between(random, -16, -2), arena.whole.killRadius + between(random, 8, 36)),
  );
  return [...landmarks, ...debris, ...clouds(random, arena, palette.cloudHeight)];
}

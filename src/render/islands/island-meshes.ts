// An island is modelled as any arena is, and then dressed with things that do not collide.
import { scramble } from '../../sim/math/random.ts';
import { arenaMeshes } from '../arena/land.ts';
import { type ArenaPlan, plotsOf } from '../arena/site.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { groundCover } from './ground-cover.ts';
import { islets } from './islets.ts';
import { keels, rims } from './undersides.ts';

/** Seeded by the island's id, so that each has a skyline of its own. */
export function dressingOf(island: ArenaPlan): Record<'rims' | 'keels' | 'cover' | 'islets', MeshShape[]> {
  const random = { seed: [...island.id].reduce((sum, letter) => scramble(sum + letter.charCodeAt(0)), 0) };
  const plots = plotsOf(island);
  return {
    rims: rims(random, plots, island.whole.zones),
    keels: keels(random, plots, island.whole.killHeight),
    cover: groundCover(random, plots),
    islets: islets(random, plots, island.whole.killRadius),
  };
}

export const islandMeshes: typeof arenaMeshes = (island, content, palette) =>
  arenaMeshes(island, content, palette, Object.values(dressingOf(island)).flat());

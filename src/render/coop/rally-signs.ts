// Where a comrade is down, how near another must stand, and how soon they will be up.

import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { copy, distance, vec3 } from '../../sim/math/vec3.ts';
import { RALLY_TICKS } from '../../sim/modes/coop/fallen.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { terrainOf } from '../../sim/state/world.ts';
import { layUnder } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { isInside, type ViewOptions } from '../view-options.ts';
import { drawBeacon } from './beacon.ts';

/** Over the heads of whoever stands round. */
const MARKER_METRES = 2.3;

const _at = vec3();

/** `rallies` are by slot. */
export function markFallen(
  sprites: SpriteBatch,
  scene: MatchScene,
  rallies: readonly { readonly rallyTicks: number }[],
  options: ViewOptions,
  { fresh }: EffectPalette,
): void {
  const { world, poses } = scene;
  for (const { id, status } of world.fighters) {
    const { present, feet } = poses[id];
    if (status !== 'down' || !present) continue;
    const fraction = rallies[id].rallyTicks / RALLY_TICKS;
    drawBeacon(sprites, scene, options.eye, feet, fresh);
    layUnder(sprites, terrainOf(world), 'hazard', feet, COOP.helpingMetres, fresh, 0.8)?.detail(fraction);
    if (isInside(scene, options, id)) continue;
    const size = 0.14 + 0.022 * distance(options.eye, feet);
    copy(_at, feet).y += MARKER_METRES;
    sprites.add('dial', _at, size, fresh).detail(fraction);
    sprites.add('cross', _at, size * 0.62, fresh);
  }
}

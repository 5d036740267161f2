import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { drawBeacon } from '../../render/coop/beacon.ts';
import type { SpriteBatch } from '../../render/sprites/sprite-batch.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { isSiege } from '../../sim/modes/siege/state.ts';
import { enemiesLeftOf } from '../../sim/modes/siege/waves.ts';

const LAST_ENEMIES = 3;

export function markLastEnemies(sprites: SpriteBatch, scene: MatchScene, eye: Vec3, { doomed }: EffectPalette): void {
  const { world, poses } = scene;
  if (!isSiege(world) || enemiesLeftOf(world) > LAST_ENEMIES) return;
  for (const { present, feet } of poses.slice(world.rules.playerSlots))
    if (present) drawBeacon(sprites, scene, eye, feet, doomed);
}

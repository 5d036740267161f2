// A boss's ward, drawn at its feet and over its head, where it hides none of its blows.
import type { EffectPalette } from '../../../content/palettes.ts';
import type { MatchScene } from '../../../match/session.ts';
import { drawBeacon } from '../../../render/coop/beacon.ts';
import { layUnder } from '../../../render/sprites/marks.ts';
import type { SpriteBatch } from '../../../render/sprites/sprite-batch.ts';
import { addScaled, copy, distance, heading, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { bossOf, FRONT_WARD_RADIANS, OPEN } from '../../../sim/modes/expedition/boss.ts';
import { regionOf } from '../../../sim/modes/expedition/state.ts';
import { terrainOf } from '../../../sim/state/world.ts';
import { expeditionIn } from '../scene.ts';

/** Its ring's radius, for each metre of its height. */
const RING_PER_METRE = 0.75;
const FRONT_PLATES = 7;
const ABOVE_HEAD_METRES = 0.85;

const _at = vec3();
const _way = vec3();

export function markBoss(sprites: SpriteBatch, scene: MatchScene, colours: EffectPalette, eye: Vec3): void {
  const world = expeditionIn(scene);
  const boss = bossOf(world);
  if (!boss || !scene.poses[boss.id].present) return;
  const { feet, head, yaw } = scene.poses[boss.id];
  const { ward, phases } = regionOf(world).boss;
  const { phase, parries, openTick } = world.modeState.boss;
  const terrain = terrainOf(world);
  const radius = RING_PER_METRE * Math.max(1.6, head.y - feet.y);
  const around = (radians: number): Vec3 => addScaled(_at, feet, heading(_way, yaw + radians), radius);
  drawBeacon(sprites, scene, eye, feet, colours.doomed);

  if (ward.kind === 'rhythm' && world.tick < openTick) {
    layUnder(sprites, terrain, 'dial', feet, radius, colours.fresh)?.detail((openTick - world.tick) / OPEN.ticks);
  } else if (ward.kind === 'rhythm') {
    const needed = phases[phase].parries;
    const size = 0.07 + 0.016 * distance(head, eye);
    layUnder(sprites, terrain, 'ward', feet, radius, colours.block, 0.6);
    copy(_at, head).y += ABOVE_HEAD_METRES;
    for (let pip = 0; pip < needed; pip++) {
      const isStruck = pip < parries;
      sprites
        .add(isStruck ? 'star' : 'ward', _at, size, isStruck ? colours.parry : colours.block)
        .shifted((2 * pip + 1 - needed) * size, size)
        .detail(6);
    }
  } else if (ward.kind === 'front' && boss.status === 'stagger') {
    layUnder(sprites, terrain, 'ring', feet, radius, colours.fresh)?.detail(0.12);
  } else if (ward.kind === 'front') {
    for (let plate = 0; plate < FRONT_PLATES; plate++) {
      const radians = FRONT_WARD_RADIANS * ((2 * plate + 1) / FRONT_PLATES - 1);
      layUnder(sprites, terrain, 'ward', around(radians), 0.23 * radius, colours.block)?.rolled(yaw + radians);
    }
    for (const radians of [Math.PI - 0.9, Math.PI, Math.PI + 0.9])
      layUnder(sprites, terrain, 'arrow', around(radians), 0.18 * radius, colours.fresh)?.rolled(
        yaw + radians + Math.PI,
      );
  }
}

// The marks by which a loose thing is found or avoided: its shadow, the warning of an item, and the reach of a bomb or a mine.
import { Vector3 } from 'three';
import { type Palettes, teamColour } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { missileOf } from '../../sim/objects/kinds.ts';
import { TREAD_METRES } from '../../sim/objects/missile-contacts.ts';
import type { ObjectPose } from '../../sim/objects/object-pose.ts';
import { MAX_ITEMS, OMEN_TICKS } from '../../sim/rules/arrivals.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';
import { layUnder } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { isAbroad } from './loose-models.ts';

/** A shadow for each weapon, and three marks for each item. */
export const looseSpritesFor = (fighters: number): number => 2 * fighters + 3 * MAX_ITEMS;

const BEAM_METRES = 9;
const RING_METRES = 0.6;

const _at = new Vector3();

export function drawLooseSigns(sprites: SpriteBatch, { world, objectPoses }: MatchScene, palettes: Palettes): void {
  for (const pose of objectPoses) {
    if (pose.present && pose.type === 'item') markItem(sprites, world, pose, palettes);
    if (!isAbroad(pose) || (pose.type === 'weapon' && pose.motion !== 'flying')) continue;
    const metres = Math.max(0.25, 1.3 * missileOf(world.content, pose).radius);
    layUnder(sprites, terrainOf(world), 'blob', pose.position, metres, palettes.effects.shadow, 0.35);
  }
}

function markItem(sprites: SpriteBatch, world: World, pose: ObjectPose, { effects, figures }: Palettes): void {
  const { position, motion, fuseTicks } = pose;
  const terrain = terrainOf(world);
  const item = world.content.items[pose.spec];
  const burst = world.content.effects[item.burst];
  if (motion === 'arriving') {
    layUnder(sprites, terrain, 'dial', position, RING_METRES * 1.4, effects.holy)?.detail(pose.ageTicks / OMEN_TICKS);
    _at.copy(position).y += BEAM_METRES / 2;
    sprites
      .add('beam', _at, 0.4, effects.holy)
      .facing('streak')
      .halfHeight(BEAM_METRES / 2);
  } else if (fuseTicks > 0 && burst?.kind === 'blast') {
    layUnder(sprites, terrain, 'hazard', position, burst.radius, effects.fire)?.detail(1 - fuseTicks / item.fuseTicks);
  } else if (motion === 'resting') {
    const isTrap = item.trigger === 'tread' && pose.power > 0;
    const colour = isTrap ? teamColour(figures, Math.max(0, pose.team)) : effects.holy;
    layUnder(sprites, terrain, 'hazard', position, isTrap ? TREAD_METRES : RING_METRES, colour)?.detail(Number(isTrap));
  }
}
